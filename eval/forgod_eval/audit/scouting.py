"""What the survey's games come to: leads for the proof, and descriptions for the report."""

from typing import Literal

import numpy as np

from forgod_agents import PLANNER, PRESETS, Bot
from forgod_agents.policy import Policy
from forgod_env.engine.deck import side_of
from forgod_env.names import Card, Side
from forgod_env.validation import Model
from forgod_eval.audit.bench import Leads
from forgod_eval.audit.conduct import describe
from forgod_eval.audit.content import contents_of
from forgod_eval.audit.document import BetrayalRush, Learning, Matchup, Player, RushRow, Survey
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS
from forgod_eval.audit.kinds.pace import RUSHER
from forgod_eval.audit.portrait import portray
from forgod_eval.audit.roster import Roster, commitment
from forgod_eval.audit.surveying import Outcomes, Sightings
from forgod_eval.audit.tables import Example
from forgod_eval.audit.wins import wins_of

#: A policy is narrow if this share of its wins have one ending.
NARROW = 0.9
#: How many tables a narrow strategy has to beat.
COUNTERS = 2

Origin = Literal["preset", "search", "ppo", "champion", "planner"]
_THINKERS: dict[str, tuple[Origin, str]] = {
    EXPLOITER: ("ppo", "The champion, trained further under this ruleset against the field."),
    "champion": ("champion", "The policy that comes with forgod, trained under the default rules."),
    PLANNER: ("planner", "Chooses each turn by playing the game on from it."),
}


class Scouting(Model):
    leads: Leads
    #: Its paths are filled in when it is published.
    survey: Survey
    #: The typical game of each of the exploiter's groups.
    typical_games: tuple[Example | None, ...]


def scout(roster: Roster, seen: Sightings, exploiter: Policy, steps: int, seed: np.uint64) -> Scouting:
    """`seed` is the survey's, and `steps` are those that the exploiter has trained under this ruleset."""
    outcomes, players = seen.alone[EXPLOITER], roster.players
    groups = describe(outcomes.tallies, outcomes.shares, players, exploiter.taught)
    origins = {name: _origin(name, roster) for name in seen.ranked}
    against_random = seen.matchups.get((EXPLOITER, "random"))
    survey = Survey(
        portrait=portray(seen.common),
        players=tuple(
            Player(
                name=name,
                origin=origin,
                about=about,
                agent=name,
                weight=roster.weights.get(name, 0.0),
                wins=wins_of(seen.alone[name].shares, players),
                groups=groups if name == EXPLOITER else (),
            )
            for name, (origin, about) in origins.items()
        ),
        matchups=tuple(
            Matchup(alone=alone, table=table, wins=wins_of(shares, players))
            for (alone, table), shares in seen.matchups.items()
            if table != "random"
        ),
        betrayal_rush=_betrayal_rush(seen.alone[RUSHER], players),
        learning=Learning(
            steps=steps,
            taught=tuple(
                exploiter.taught.model_copy(
                    update={"opponents": (*PRESETS, "the strategies that the hunts found")}
                ).sentences
            ),
            against_random=None if against_random is None else float(against_random.mean()),
        ),
    )
    table = seen.tables[EXPLOITER]
    units = [divmod(group.typical_game, table.unit) for group in groups]
    games = [table.play(seed, range(unit * table.unit, (unit + 1) * table.unit)).example(row) for unit, row in units]
    return Scouting(leads=find_leads(roster, seen), survey=survey, typical_games=tuple(games))


def _origin(name: str, roster: Roster) -> tuple[Origin, str]:
    if name in _THINKERS:
        return _THINKERS[name]
    strategy = roster.strategies[name]
    if name in PRESETS:
        side = commitment(strategy)
        return "preset", f"Plays for {'either' if side is None else f'the {side.word}'} ending."
    about = next(hunter.about for hunter in HUNTERS if name.startswith(hunter.name))
    first = next(other for other in roster.strategies if roster.strategies[other] == strategy)
    return "search", about if first == name else f"{about} Its hunt found nothing better than {first}, which it equals."


def find_leads(roster: Roster, seen: Sightings) -> Leads:
    scripted = [name for name in seen.ranked if isinstance(seen.tables[name].places[0], Bot)]
    # Finds of earlier rounds are left out, so that a finding has the same subject in every audit.
    finalists = [name for name in scripted if name in PRESETS or name in {hunter.name for hunter in HUNTERS}]
    sides = {name: side for name in finalists if (side := commitment(roster.strategies[name])) is not None}
    strongest_for = {side: next(name for name in sides if sides[name] == side) for side in Side}

    def user(column: int, word: str) -> str:
        used = {name: (seen.alone[name].shares * seen.alone[name].uses[:, column]).mean() for name in scripted}
        if not any(used.values()) and word in Card.words():
            return strongest_for[Side(side_of(Card.of(word)))]
        return max(used, key=used.__getitem__)

    def counters(name: str, side: Side) -> tuple[str, ...]:
        others = [other for other in sides if sides[other] != side]
        # A small survey may have had no time for the exploiter at some tables. Those count as a fair share.
        wins = {other: np.mean(seen.matchups.get((name, other), 1 / roster.players)) for other in others}
        return tuple(sorted(others, key=wins.__getitem__)[:COUNTERS])

    narrow = dict(sides)
    for side in Side:
        if EXPLOITER in seen.alone and _wins_by(seen.alone[EXPLOITER], side) >= NARROW:
            narrow[EXPLOITER] = side
    return Leads(
        strongest=scripted[0],
        strongest_for=strongest_for,
        users={word: user(column, word) for column, word in enumerate(contents_of(roster.ruleset, roster.players))},
        counters={name: counters(name, side) for name, side in narrow.items()},
    )


def _wins_by(outcomes: Outcomes, side: Side) -> float:
    return float(outcomes.shares[outcomes.endings == side].sum() / max(1, outcomes.shares.sum()))


def _betrayal_rush(outcomes: Outcomes, players: int) -> BetrayalRush:
    def row(dealt: str | None, games: Outcomes) -> RushRow:
        return RushRow(dealt=dealt, wins=wins_of(games.shares, players), median_round=games.median_round)

    cards = [row(card.word, outcomes.where(held)) for card in Card if (held := outcomes.dealt[:, card] > 0).any()]
    return BetrayalRush(
        struck_early=float(outcomes.struck_early.mean()),
        rows=(row(None, outcomes), *sorted(cards, key=lambda row: -row.wins.effect)),
    )
