"""The raid's games as episodes. A run's episode is its fights, one after another."""

from collections.abc import Iterator, Sequence

import numpy as np

from forgod_core.recorders import Episode, Recorder, only_observation
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.fights import Fights, observations_of
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.entries import score_of
from forgod_raid.ruleset import Ruleset
from forgod_raid.sight.layout import SIZE
from forgod_raid.tables import Fought


def recorder(ruleset: Ruleset, observation: object) -> Recorder:
    return Recorder(only_observation("raid", observation), (SIZE,), -1, 1, ACTIONS, _episodes)


def _episodes(history: Sequence[Fought]) -> Iterator[Episode]:
    seen, actions, rewards = [], [], []
    for opening, seed, steps in history:
        fights, score = Fights([opening], np.array([seed])), 0.0
        for step in steps:
            seen.append(observations_of(fights.records))
            fights.actions[0] = step
            goes_on, before, score = fights.step(), score, score_of(fights.records, False)
            actions.append(step)
            rewards.append(score - before)
            if not goes_on:
                break
    observations, masks = map(np.concatenate, zip(*seen, observations_of(fights.records), strict=True))
    for seat in range(PLAYERS):
        yield Episode(seat, observations[:, seat], masks[:-1, seat], np.array(actions)[:, seat], np.array(rewards))
