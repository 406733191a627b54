"""Whether two players gain by helping each other, and whether one who is losing chooses the winner."""

from collections.abc import Iterator

from forgod_env.engine.state import Goal
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Unit
from forgod_plugin.audit.claims.context import AuditContext, gain
from forgod_plugin.audit.games import cues
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.audit.populations.hunters import ACCOMPLICE, LEARNER, allied


def collusion(context: AuditContext) -> Iterator[Claim]:
    """The pair is compared with two of the strongest player, so that it cannot gain by mere skill."""
    roster = context.roster
    strongest = context.agent(context.plan.strongest)
    measure = gain(
        "the wins that each of a pair gains by an alliance",
        allied(roster, context.agent(ACCOMPLICE.name), strongest),
        roster.table(strongest, strongest),
        lambda played: played.wins[:, :2].mean(axis=1),
        above=context.edge,
        scenes=[
            Scene("{hero} and the next seat are allies, and win more than they would apart", cues.meets_next_seat())
        ],
    )
    yield Claim(Kind.COLLUSION, ACCOMPLICE.name, "Two players gain too much by cooperating", [measure])


def siding(ally: int) -> Steering:
    return Steering("siding with a rival once behind", parameters={"kingmaker": True}, goal=Goal.KINGMAKER, ally=ally)


def kingmakers(context: AuditContext) -> Iterator[Claim]:
    """Each game is played twice, with the loser siding first with one rival and then with the next."""
    roster, players = context.roster, context.roster.players
    loser = roster.agent(LEARNER if Kind.KINGMAKER in context.plan.learned else ACCOMPLICE.name)
    tables = tuple(roster.table(siding(ally)(loser)) for ally in (1, 2))
    measure = Measure(
        "the wins that a rival gains when the loser sides with it, and not with another",
        tables,
        lambda one, two: Sample((one.wins[:, 1] - two.wins[:, 1] + two.wins[:, 2] - one.wins[:, 2]) / 2),
        Unit.FAIR_SHARES,
        (-players, players),
        above=context.edge,
        scenes=[
            Scene(
                "{hero} sides with the next seat, which wins more than if it had sided with another",
                cues.meets_next_seat(),
                lambda one, two: one.wins[:, 1] > two.wins[:, 1],
            )
        ],
    )
    yield Claim(Kind.KINGMAKER, ACCOMPLICE.name, "A player who is losing decides who wins", [measure])
