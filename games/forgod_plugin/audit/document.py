"""What an audit of For God says beyond its findings."""

from typing import Literal

from forgod_core.validation import Model
from forgod_eval.audit.document import Document, Interval, Verdict, Wins

Origin = Literal["preset", "search", "ppo", "champion", "planner"]

#: A betrayal rush has hit a holy hero by the end of this round.
RUSH_ROUND = 3
#: The note that calls out a betrayal rush.
BETRAYAL_RUSH = f"It is a betrayal rush: in most of these wins it hit a holy hero by round {RUSH_ROUND}."


class ConductGroup(Model):
    """Games in which an agent behaved alike."""

    #: The behaviour, such as "hits a neighbour in round 1, takes the sword by round 5, never fights a monster".
    words: str
    share: float  # Of the agent's games.
    wins: Wins
    #: What taught this behaviour, such as "imitation of generalist". With nothing, the agent found it by itself.
    taught_by: tuple[str, ...]
    typical_game: int  # Its number among the games that were grouped.
    replay: str | None = None  # The path of that game.


class PlayerReport(Model):
    name: str
    origin: Origin
    about: str  # One sentence on what it plays for.
    #: How to name it to `forgod simulate`.
    agent: str
    #: The player's share of the seats in the field.
    weight: float
    #: The player's wins alone against the field.
    wins: Wins
    #: The groups of a learned policy's games, the largest first. Other players have none.
    groups: tuple[ConductGroup, ...] = ()


class Matchup(Model):
    alone: str
    table: str  # It has all the other seats.
    wins: Wins  # Of the one alone.


class TileCounts(Model):
    q: int
    r: int
    terrain: str  # A word of `Terrain`.
    name: str | None  # The monster of a lair, or the class of a village.
    turns: float  # Begun here, as a share of all turns.
    deaths: float  # As a share of all deaths.


class Flow(Model):
    """Where a resource comes from and goes, for one hero in one game on average. Both sides have the same sum."""

    resource: str  # "essence", "offerings" or "cards".
    sources: dict[str, float]  # By words for a reader: {"monsters' loot": 3.1}.
    sinks: dict[str, float]
    idle: float  # Still held at the end.


class RushRow(Model):
    """The betrayal rush, alone against the field."""

    dealt: str | None  # A starting card, or None for all its games.
    wins: Wins
    median_round: int | None  # In which the game ends. None if most do not.


class BetrayalRush(Model):
    struck_early: float  # The share of its games in which `rusher` hit a holy hero by round 3.
    rows: tuple[RushRow, ...]  # All games first, then the cards from best to worst.
    #: The replays of a typical rush that wins, and of one that loses.
    won: str | None = None
    lost: str | None = None


class GameStatistics(Model):
    """Statistics of the games in which every seat is drawn from the field."""

    games: int
    #: For each ending, how many games had it in each round. The first entry is round 1.
    endings: dict[str, tuple[int, ...]]
    unfinished: int
    board: tuple[TileCounts, ...]
    flows: tuple[Flow, ...]


class Learning(Model):
    """The first population's learner. In an audit of format 1, the exploiter."""

    steps: int  # Under this ruleset.
    taught: tuple[str, ...]  # Sentences.
    #: The learner's share of the wins alone against random players, from 0 to 1.
    against_random: float | None


class Survey(Model):
    """Plain descriptions of the game and its players, from games that prove no finding."""

    portrait: GameStatistics
    players: tuple[PlayerReport, ...]  # The strongest first.
    matchups: tuple[Matchup, ...]  # A short audit leaves some out.
    betrayal_rush: BetrayalRush
    learning: Learning | None


class Discovery(Model):
    """A route by which a learned player wins, and no bot or teacher does. The survey found it, so it is no finding."""

    words: str
    #: What else the player does in most of those wins, in order.
    course: str
    player: str
    #: The other players that have this route.
    also: tuple[str, ...]
    #: The route's share of that player's wins, and its largest share of any bot's or teacher's.
    share: float
    known_share: float
    #: The player's wins against the field by this route alone.
    wins: Wins
    replays: tuple[str, ...] = ()


class Route(Model):
    share: float  # Of the agent's wins.
    words: str
    replay: str | None = None


class Rival(Model):
    name: str
    agent: str  # How to name it to `forgod simulate`.
    #: The rival's wins alone at a table of the user's agent, and that agent's alone at a table of the rival.
    wins: Wins
    concedes: Wins


class AgentReport(Model):
    """The report on a user's agent."""

    name: str
    #: The subject of the findings on the agent.
    subject: str
    #: The agent's wins alone against the field, from no games if the audit stopped before it had watched the agent.
    wins: Wins
    #: The routes by which it wins, the commonest first. An agent that never won has none.
    routes: tuple[Route, ...]
    #: The gravest verdict on whether it rushes, stalls or dominates, and the ids of those findings.
    degenerate: Verdict
    findings: tuple[str, ...]
    #: The players that it met. The one that wins most against it comes first.
    rivals: tuple[Rival, ...]


class Convergence(Model):
    """How far the scripted field is from equilibrium, in fair shares, with a 95% interval. See `logit.residual`."""

    residual: float
    interval: Interval
    tolerance: float
    #: Whether the whole interval is within the tolerance. Too few games make it false.
    converged: bool


class ForGodDocument(Document):
    discoveries: tuple[Discovery, ...] = ()
    agents: tuple[AgentReport, ...] = ()
    survey: Survey | None
    #: How near the scripted field is to equilibrium, as the survey measured it.
    field: Convergence | None = None
