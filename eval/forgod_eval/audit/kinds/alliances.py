"""Whether two players gain by helping each other, and whether one who is losing chooses the winner."""

from collections.abc import Iterator

from forgod_env.engine.state import Goal
from forgod_eval.audit.bench import Bench, gain
from forgod_eval.audit.claims import Claim, Measure, Sample
from forgod_eval.audit.document import Kind, Unit
from forgod_eval.audit.hunters import ACCOMPLICE, LEARNER, allied
from forgod_eval.audit.steering import Steering


def collusion(bench: Bench) -> Iterator[Claim]:
    """The pair is compared with two of the strongest player, so that it cannot gain by mere skill."""
    roster = bench.roster
    strongest = bench.agent(bench.leads.strongest)
    measure = gain(
        "the wins that each of a pair gains by an alliance",
        allied(roster, bench.agent(ACCOMPLICE.name), strongest),
        roster.table(strongest, strongest),
        lambda played: played.wins[:, :2].mean(axis=1),
        above=bench.edge,
    )
    yield Claim(Kind.COLLUSION, ACCOMPLICE.name, "Two players gain too much by cooperating", [measure])


def siding(ally: int) -> Steering:
    return Steering("siding with a rival once behind", parameters={"kingmaker": True}, goal=Goal.KINGMAKER, ally=ally)


def kingmakers(bench: Bench) -> Iterator[Claim]:
    """Each game is played twice, with the loser siding first with one rival and then with the next."""
    roster, players = bench.roster, bench.roster.players
    loser = roster.agent(LEARNER if Kind.KINGMAKER in bench.leads.learned else ACCOMPLICE.name)
    tables = tuple(roster.table(siding(ally)(loser)) for ally in (1, 2))
    measure = Measure(
        "the wins that a rival gains when the loser sides with it, and not with another",
        tables,
        lambda one, two: Sample((one.wins[:, 1] - two.wins[:, 1] + two.wins[:, 2] - one.wins[:, 2]) / 2),
        Unit.FAIR_SHARES,
        (-players, players),
        above=bench.edge,
    )
    yield Claim(Kind.KINGMAKER, ACCOMPLICE.name, "A player who is losing decides who wins", [measure])
