"""Whether games end when and as they should, and whether one player can make them end too soon, or never."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from forgod_agents import PLANNER
from forgod_env.engine.events import Event
from forgod_env.names import Card, Side
from forgod_env.render.titles import title
from forgod_eval.audit.bench import Bench, lead_wins, wins
from forgod_eval.audit.claims import Claim, Measure, Sample
from forgod_eval.audit.document import Kind, Reading, Verdict
from forgod_eval.audit.hunters import SPRINTER, STALLER
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.tables import Played, Table

RUSHER = "rusher"
#: A betrayal rush has hit a holy hero by the end of this round.
RUSH_ROUND = 3
#: The subject of a finding on the games of the field among itself.
FIELD = "field"


def ends_early(played: Played) -> NDArray[np.bool_]:
    return np.asarray(played.finished & (played.rounds < played.table.ruleset.intent.rounds.min))


def early_wins(played: Played) -> NDArray[np.float64]:
    return lead_wins(played) * ends_early(played)


def struck_early(played: Played) -> NDArray[np.bool_]:
    first = played.tally("first_round", Event.HIT_HOLY)[:, 0]
    return np.asarray((first > 0) & (first <= RUSH_ROUND))


def lengths(roster: Roster) -> Iterator[Claim]:
    rounds, common = roster.intent.rounds, (roster.common,)
    stray = round(1 - rounds.share, 12)
    early = Measure(
        f"the games that end before round {rounds.min}", common, lambda played: Sample(ends_early(played)), above=stray
    )
    yield Claim(Kind.RUSH, FIELD, "Among good players, too many games end early", [early])
    outside = Measure(
        f"the games that do not end in rounds {rounds.min} to {rounds.max}",
        common,
        lambda played: Sample(ends_early(played) | ~played.finished | (played.rounds > rounds.max)),
        above=stray,
    )
    yield Claim(Kind.ENDING, "length", "Too many games miss the intended length", [outside])
    unfinished = _unfinished("the games that have no winner", roster.common)
    yield Claim(Kind.STALL, FIELD, "Among good players, too many games never end", [unfinished])


def endings(roster: Roster) -> Iterator[Claim]:
    for side in Side:
        measure = Measure(
            f"the finished games that have the {side.word} ending",
            (roster.common,),
            partial(lambda side, played: Sample(played.endings == side, played.finished), side),
            below=roster.intent.min_ending,
        )
        yield Claim(Kind.ENDING, side.word, f"The {side.word} ending is too rare", [measure])


def rushes(bench: Bench) -> Iterator[Claim]:
    """A rush is one player whose early wins alone are more games than the intent lets miss its length."""
    roster, first = bench.roster, bench.roster.intent.rounds.min
    limit = round((1 - roster.intent.rounds.share) * roster.players, 12)

    def rush(subject: str, words: str, table: Table, *context: Measure) -> Claim:
        early = wins(f"its wins before round {first}", table, lambda played: Sample(early_wins(played)), above=limit)
        betrayals = Measure(
            f"those wins in which it hit a holy hero by round {RUSH_ROUND} and the demon ending followed",
            (table,),
            lambda played: Sample(struck_early(played) & (played.endings == Side.DEMON), early_wins(played) > 0),
        )
        context = betrayals, wins("all its wins", table), *context
        return Claim(Kind.RUSH, subject, words, [early], context=context, notes=partial(_call_out, early, betrayals))

    for name in (RUSHER, SPRINTER.name, *bench.thinkers):
        table = bench.alone(name)
        naive = roster.table(bench.agent(name), others=roster.naive)
        context = [wins("its early wins against the presets", naive, lambda p: Sample(early_wins(p)), above=limit)]
        yield rush(name, f"The {name} wins too often before round {first}", table, *context * (name != PLANNER))
    for card in bench.leads.enablers:
        table = roster.table(roster.bot(SPRINTER.name), dealt=Card(card))
        yield rush(card.word, f"Starting with {title(card)} lets the sprinter win before round {first}", table)


def stalls(bench: Bench) -> Iterator[Claim]:
    stalled = _unfinished("the games with the staller that have no winner", bench.alone(STALLER.name))
    usual = _unfinished("the same with the strongest player in its place", bench.alone(bench.leads.strongest))
    yield Claim(Kind.STALL, STALLER.name, "One player can keep too many games from ending", [stalled], context=[usual])


def _unfinished(label: str, table: Table) -> Measure:
    return Measure(label, (table,), lambda played: Sample(~played.finished), above=table.ruleset.intent.max_unfinished)


def _call_out(early: Measure, betrayals: Measure, readings: dict[Measure, Reading]) -> Iterator[str]:
    if readings[early].verdict == Verdict.CONFIRMED and readings[betrayals].interval[0] > 0.5:
        yield f"It is a betrayal rush: in most of these wins it hit a holy hero by round {RUSH_ROUND}."
