"""Whether games end when and as they should, and whether one player can make them end too soon, or never."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from forgod_agents import PLANNER
from forgod_core.amounts import capital
from forgod_env.engine.events import Event
from forgod_env.names import Side
from forgod_env.render.titles import title
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Reading, Verdict
from forgod_plugin.audit.claims.context import AuditContext, gain, lead_wins, wins
from forgod_plugin.audit.document import BETRAYAL_RUSH, RUSH_ROUND
from forgod_plugin.audit.games import cues
from forgod_plugin.audit.games.content import cards_of
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.hunters import SPRINTER, STALLER
from forgod_plugin.played import Played
from forgod_plugin.tables import Table, can_deal

RUSHER = "rusher"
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
        f"the share of games that end before round {rounds.min}",
        common,
        lambda played: Sample(ends_early(played)),
        above=stray,
        scenes=[Scene(f"The game ends before round {rounds.min}")],
    )
    yield Claim(Kind.RUSH, FIELD, "Too many games end early", [early])
    outside = Measure(
        f"the share of games whose length is outside rounds {rounds.min} to {rounds.max}",
        common,
        lambda played: Sample(ends_early(played) | ~played.finished | (played.rounds > rounds.max)),
        above=stray,
        scenes=[Scene(f"The game does not end in rounds {rounds.min} to {rounds.max}")],
    )
    yield Claim(Kind.ENDING, "length", "Too many games miss the intended length", [outside])
    unfinished = _unfinished(
        "the share of games that have no winner", roster.common, Scene("The game is stopped with no winner")
    )
    yield Claim(Kind.STALL, FIELD, "Too many games go unfinished", [unfinished])


def endings(roster: Roster) -> Iterator[Claim]:
    for side in Side:
        measure = Measure(
            f"the share of finished games that have the {side.word} ending",
            (roster.common,),
            partial(lambda side, played: Sample(played.endings == side, played.finished), side),
            below=roster.intent.min_ending,
            scenes=[Scene(f"The game has the {Side(1 - side).word} ending, and not the {side.word} one")],
        )
        yield Claim(Kind.ENDING, side.word, f"The {side.word} ending is too rare", [measure])


def rushes(context: AuditContext) -> Iterator[Claim]:
    """A rush is one player whose early wins alone are more games than the intent lets miss its length."""
    roster, first = context.roster, context.roster.intent.rounds.min
    limit = round((1 - roster.intent.rounds.share) * roster.players, 12)

    def early(label: str, table: Table, *scenes: Scene) -> Measure:
        return wins(label, table, lambda played: Sample(early_wins(played)), above=limit, scenes=scenes)

    def rush(subject: str, words: str, player: str, table: Table, scene: Scene, *more: Measure) -> Claim:
        too_early = early(f"the wins of {player} before round {first}", table, scene)
        betrayals = Measure(
            f"the share of its early wins that have a hit on a holy hero by round {RUSH_ROUND}, and the demon ending",
            (table,),
            lambda played: Sample(struck_early(played) & (played.endings == Side.DEMON), early_wins(played) > 0),
        )
        others = betrayals, wins("its wins in any round", table), *more
        notes = partial(_call_out, too_early, betrayals)
        return Claim(Kind.RUSH, subject, words, [too_early], context=others, notes=notes)

    for name in (RUSHER, SPRINTER.name, *context.challengers):
        naive = early("its early wins against the presets", roster.table(context.agent(name), others=roster.naive))
        words = f"The {context.title(name)} wins too often before round {first}"
        more = [] if name == PLANNER else [naive]  # The planner is too slow for games that only give context.
        scene = Scene(f"{{hero}} wins before round {first}", cues.does(Event.TURN_CORRUPT))
        yield rush(name, words, f"the {context.title(name)}", context.alone(name), scene, *more)
    for card in cards_of(roster.ruleset) if can_deal(roster.ruleset, roster.players) else ():
        words = f"Starting with {title(card)} opens a rush that wins before round {first}"
        table = roster.table(context.agent(SPRINTER.name), dealt=card)
        content = context.contents[card.word]
        scene = Scene(f"{{hero}} {content.deed}, and wins before round {first}", content.cue, content.is_used)
        claim = rush(card.word, words, f"a sprinter dealt {title(card)}", table, scene)
        # Where every game is a rush, no card opens one.
        label, usual = f"the early wins that {title(card)} adds to those of any deal", context.alone(SPRINTER.name)
        adds = gain(label, table, usual, early_wins, above=roster.intent.min_worth)
        yield replace(claim, conditions=[*claim.conditions, adds])


def stalls(context: AuditContext) -> Iterator[Claim]:
    """The staller is to blame only if it fills a good part of the limit by itself."""
    for name in (STALLER.name, *(user_agent for user_agent in context.user_agents if user_agent != PLANNER)):
        table, player = context.alone(name), f"the {context.title(name)}"
        added = Measure(
            f"the share of games that {player} leaves with no winner, over what the strongest player would",
            (table, context.alone(context.plan.strongest)),
            lambda stalled, usual: Sample(usual.finished.astype(int) - stalled.finished),
            span=(-1, 1),
            above=context.roster.intent.max_unfinished / 2,
            scenes=[Scene("{hero} keeps a game from ending that ends with another player in its seat")],
        )
        stalled = _unfinished(f"the share of games with {player} that have no winner", table)
        who = capital(player) if name in context.user_agents else "One player"
        yield Claim(Kind.STALL, name, f"{who} can keep too many games from ending", [stalled, added])


def _unfinished(label: str, table: Table, *scenes: Scene) -> Measure:
    most = table.ruleset.intent.max_unfinished
    return Measure(label, (table,), lambda played: Sample(~played.finished), above=most, scenes=scenes)


def _call_out(early: Measure, betrayals: Measure, readings: dict[Measure, Reading]) -> Iterator[str]:
    if readings[early].verdict == Verdict.CONFIRMED and readings[betrayals].interval[0] > 0.5:
        yield BETRAYAL_RUSH
