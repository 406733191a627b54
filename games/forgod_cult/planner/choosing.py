"""Which decisions are worth rollouts, and a race among their actions.

One action in a fight, or a return home, can cost a crusade. The effect of any other is lost in the noise of a game.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import record_bytes
from forgod_core.seeds import SeedOffset, mix, seeds_from
from forgod_core.stopping import check_stopped
from forgod_cult.batch import Batch, Indices
from forgod_cult.engine.state import State
from forgod_cult.names import Outcome, Phase
from forgod_cult.planner.rollouts import Ending, roll_out
from forgod_cult.scoring import values
from forgod_cult.slots import GO_HOME

Scores = NDArray[np.float64]


class Race(NamedTuple):
    #: A rollout goes on while the phase is one of these bits.
    phases: int
    #: The decisions that its rollouts may play in all.
    budget: int
    #: In standard errors: how far behind an action drops out, and how far ahead one must be to overrule the steward.
    dropped_at: float
    overrules_at: float
    #: The steward's action starts with this lead, and so wins ties.
    lead: float


_FIGHT = Race(1 << Phase.FIGHT, 2500, 2, 0, 5e-4)
_RETURN = Race((1 << len(Phase)) - 1, 25_000, 0.7, 1.5, 5e-3)
#: The guesses of each round of a race. All its actions meet the same ones.
_ROUNDS = 16, 16, 32
#: It races a game's first decisions in fights, and its last chances to return. These bound the work of any game.
_FIGHT_DECISIONS, _LAST_RETURNS = 1500, 120
#: In shares of the leader's maximum HP: the worth of HP after a boss, and in a defeat that of all the enemies' HP.
_HP_AFTER_BOSS, _ENEMY_HP = 0.3, 0.3
#: It has nothing of the game's seed, which is hidden.
_SEED = mix(np.uint64(0), SeedOffset.AGENTS)


def plan(batch: Batch, minds: NDArray[Any]) -> Indices:
    """An action for each game: that of the steward of `minds`, unless rollouts find a better one."""
    actions, states, work = batch.play(minds, 0), batch.states, Batch(batch.ruleset, State.zeros(3))
    has_choice = (states["outcome"] == Outcome.UNDER_WAY) & (states["legal"].sum(axis=1) > 1)
    for row in np.flatnonzero(has_choice & (states["phase"] >= Phase.DOORS)):
        check_stopped()
        record_bytes(work.states)[0] = record_bytes(states)[row]
        actions[row] = _choose(work, minds, actions[row])
    return actions


def _choose(work: Batch, minds: NDArray[Any], usual: int) -> int:
    state, clock = work.states[0], work.ruleset.file.clock
    others = [action for action in np.flatnonzero(state.legal).tolist() if action != usual]
    if state.phase == Phase.FIGHT and state.tally.combat_decisions < _FIGHT_DECISIONS:
        return _race(_FIGHT, work, minds, np.array([usual, *others]), partial(_fight_scores, work, minds))
    is_late = clock.days * clock.ticks_a_day - state.tick <= _LAST_RETURNS * min(clock.room, clock.going_home)
    if is_late and state.legal[GO_HOME]:
        rivals = np.array([usual, others[0] if usual == GO_HOME else GO_HOME])
        return _race(_RETURN, work, minds, rivals, partial(values, ruleset=work.ruleset))
    return usual


def _fight_scores(work: Batch, minds: NDArray[Any], endings: NDArray[Any]) -> Scores:
    """The share of its HP that is left, with fervor at the steward's price. A defeat is -1 or less."""
    crusade = work.states[0].crusade
    if crusade.floor == work.ruleset.file.crusade.floors:
        left = _HP_AFTER_BOSS * endings["hp"]
    else:
        left = endings["hp"] + minds[0].tactics.fervor * endings["fervor"]
    whole = crusade.enemies["max_hp"][crusade.enemies["alive"]].sum()
    lost = -1 - _ENEMY_HP * endings["enemy_hp"] / whole
    return np.asarray(np.where(endings["defeats"], lost, left / crusade.max_hp))


def _race(race: Race, work: Batch, minds: NDArray[Any], actions: Indices, score: Callable[[Any], Scores]) -> int:
    """The first action is the steward's."""
    seed, scores, budget = mix(_SEED, work.states[0].decisions), np.zeros((0, len(actions))), race.budget
    best = usual = actions[0]
    for guesses in _ROUNDS:
        seeds, endings = seeds_from(seed, len(scores) + np.arange(guesses)), Ending.zeros(guesses * len(actions))
        budget = roll_out(work.states, work.rules, minds, actions, seeds, race.phases, budget, endings)
        if budget < 0:
            break
        scores = np.vstack([scores, score(endings).reshape(guesses, -1) + race.lead * (actions == usual)])
        leader = scores.mean(axis=0).argmax()
        gaps = scores[:, leader, None] - scores
        behind, error = gaps.mean(axis=0), gaps.std(axis=0) / len(gaps) ** 0.5
        best = usual if actions[0] == usual and behind[0] < race.overrules_at * error[0] else actions[leader]
        kept = (behind < race.dropped_at * error) | (actions == actions[leader])
        actions, scores = actions[kept], scores[:, kept]
        if len(actions) == 1:
            break
    return int(best)
