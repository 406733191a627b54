"""The kinds of finding. Each function makes claims from an `AuditContext`, and knows a ruleset only by playing it."""

from collections.abc import Callable, Iterable, Iterator

from forgod_eval.audit.claims.claim import Claim
from forgod_plugin.audit.claims.context import AuditContext
from forgod_plugin.audit.claims.kinds import alliances, encounters, fairness, farms, loops, pace, strategies, worth
from forgod_plugin.audit.games.roster import Roster

#: The makers of the claims that need only the games of the field among itself.
COMMON: tuple[Callable[[Roster], Iterable[Claim]], ...] = (
    fairness.seats,
    fairness.classes,
    fairness.deals,
    pace.lengths,
    pace.endings,
    loops.idle_stock,
)
OTHERS: tuple[Callable[[AuditContext], Iterable[Claim]], ...] = (
    pace.rushes,
    pace.stalls,
    strategies.narrow_strategies,
    strategies.routes,
    strategies.luck,
    alliances.collusion,
    alliances.kingmakers,
    worth.contents,
    worth.payouts,
    farms.farms,
    loops.stages,
    encounters.encounters,
)


def common_claims(roster: Roster) -> Iterator[Claim]:
    return (claim for make in COMMON for claim in make(roster))


def all_claims(context: AuditContext) -> list[Claim]:
    return [*common_claims(context.roster), *(claim for make in OTHERS for claim in make(context))]
