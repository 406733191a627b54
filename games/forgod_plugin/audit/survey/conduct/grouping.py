"""Sorts an agent's games by the route that it took through them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.cluster.vq import vq
from scipy.spatial.distance import pdist

from forgod_env.engine.events import Event
from forgod_plugin.audit.survey.conduct.facts import first_rounds

#: Skills are left out, since they would only tell the classes apart.
MILESTONES = (
    Event.HIT_HOLY,
    Event.KILL,
    Event.TURN_CORRUPT,
    Event.DEMON,
    Event.TAKE_SWORD,
    Event.HIT_MONSTER,
    Event.SLAY,
    Event.FAITH,
    Event.TRADE,
    Event.ENDING,
)
#: In this many rounds, a milestone's earliness fades to about a third.
FADE = 6
MAX_GROUPS = 5
#: The least share of the games in a group, and the least number.
MIN_SHARE, MIN_GAMES = 0.08, 5
#: The least squared distance between two groups' centres: a whole milestone, which small shifts in timing are not.
APART = 1.0
#: Ward's method takes quadratic time, so it sees only this many games. The rest join the nearest group.
SAMPLE = 800


def milestones_of(tallies: NDArray[Any]) -> NDArray[np.float64]:
    """Shape (games, features), from 0 to 1: whether each milestone was reached, and how early."""
    rounds = np.column_stack([first_rounds(tallies, event) for event in MILESTONES])
    return np.hstack([np.isfinite(rounds), np.exp(-(rounds - 1) / FADE)])


def groupings(milestones: NDArray[np.float64]) -> Iterator[list[NDArray[np.bool_]]]:
    """Groupings of the games, from the finest to a single group. Each is a mask for each group, the largest first."""
    games = len(milestones)
    if games >= 2 * MIN_GAMES:
        sample = milestones[np.random.default_rng(0).permutation(games)[:SAMPLE]]
        tree = linkage(sample, "ward")
        for count in range(MAX_GROUPS, 1, -1):
            labels = fcluster(tree, count, "maxclust")
            centres = np.array([sample[labels == label].mean(axis=0) for label in np.unique(labels)])
            nearest, _ = vq(milestones, centres)
            groups = sorted((nearest == label for label in range(len(centres))), key=np.count_nonzero, reverse=True)
            if groups[-1].sum() >= max(MIN_GAMES, MIN_SHARE * games) and all(pdist(centres, "sqeuclidean") >= APART):
                yield groups
    if games:
        yield [np.ones(games, np.bool_)]


def typical(milestones: NDArray[np.float64], inside: NDArray[np.bool_]) -> int:
    """The game that is nearest to the middle of its group."""
    distances = np.linalg.norm(milestones - milestones[inside].mean(axis=0), axis=1)
    return int(np.where(inside, distances, np.inf).argmin())
