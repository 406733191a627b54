"""Whether one narrow way to play beats all answers to it, and whether playing well matters at all."""

from collections.abc import Iterator
from functools import partial

from forgod_env.names import Side
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Reading, Verdict
from forgod_plugin.audit.claims.context import AuditContext, gain, lead_wins, wins
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.audit.populations.hunters import EXPLOITER

#: The percentage of its moves that a careless player makes at random.
CARELESS = 25


def narrow_strategies(context: AuditContext) -> Iterator[Claim]:
    """A counter plays for the other ending. If copying a strategy is the only answer to it, it dominates."""
    roster, most = context.roster, context.roster.intent.max_advantage
    for name, counters in context.plan.counters.items():
        agent = context.agent(name)
        countered = [
            wins(
                f"its wins against a table of {counter}",
                roster.table(agent, others=context.agent(counter)),
                above=most,
                scenes=[Scene("{hero} wins against a table of its counter")],
            )
            for counter in counters
        ]
        naive = wins("its wins against the presets", roster.table(agent, others=roster.naive), above=most)
        yield Claim(
            Kind.DOMINANT,
            name,
            f"The {context.title(name)} wins too much, even against its counters",
            countered,
            context=[naive, wins("its wins against the field", context.alone(name), above=most)],
            notes=partial(_only_the_naive, naive, dict(zip(counters, countered, strict=True))),
        )


def routes(context: AuditContext) -> Iterator[Claim]:
    best = context.plan.strongest_for
    for side, other in (Side, reversed(Side)):
        measure = gain(
            f"the lead of the best {side.word} player ({best[side]}) over the best {other.word} one ({best[other]})",
            context.alone(best[side]),
            context.alone(best[other]),
            above=context.edge,
            scenes=[
                Scene(
                    f"{{hero}} wins by the {side.word} ending, and more than a player for the other would in its seat",
                    shows=partial(lambda side, played, _other: played.endings == side, side),
                )
            ],
        )
        yield Claim(Kind.DOMINANT, side.word, f"The {side.word} route wins far more than the other", [measure])


def luck(context: AuditContext) -> Iterator[Claim]:
    """Careless players are worse under any rules. The presets are not: they may suit some, and be lost in others."""
    roster = context.roster
    careless = Steering("careless", blunders=CARELESS)(context.agent(context.plan.strongest))
    measures = [
        wins(
            f"the wins of {name} in finished games against players who blunder in {CARELESS}% of moves",
            roster.table(context.agent(name), others=careless),
            lambda played: Sample(lead_wins(played), played.finished),
            below=roster.intent.max_advantage,
            scenes=[Scene("{hero} loses to players who blunder", shows=lambda played: lead_wins(played) == 0)],
        )
        for name in (context.plan.strongest, *roster.policies.keys() & {EXPLOITER})
    ]
    yield Claim(Kind.LUCK, "skill", "Better play barely wins more", measures)


def _only_the_naive(naive: Measure, countered: dict[str, Measure], readings: dict[Measure, Reading]) -> Iterator[str]:
    stoppers = [name for name, measure in countered.items() if readings[measure].verdict == Verdict.CLEARED]
    if stoppers and readings[naive].interval[0] > 1:
        yield f"It beats only naive players: it beats the presets, but a table of {stoppers[0]} stops it."
