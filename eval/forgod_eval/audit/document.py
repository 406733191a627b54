"""All that an audit has to say: the content of `findings.json`, from which alone the report is made.

Its paths are relative to the audit's folder, and its commands are run there. In format 1 they were absolute.
"""

from enum import StrEnum
from typing import Any, Literal

from forgod_env.validation import Model

FORMAT = 2

Interval = tuple[float, float]
Origin = Literal["preset", "search", "ppo", "champion", "planner"]

#: A betrayal rush has hit a holy hero by the end of this round.
RUSH_ROUND = 3
#: The note that calls out a betrayal rush.
BETRAYAL_RUSH = f"It is a betrayal rush: in most of these wins it hit a holy hero by round {RUSH_ROUND}."


class Kind(StrEnum):
    RUSH = "rush"
    DOMINANT = "dominant"
    STALL = "stall"
    FARM = "farm"
    COLLUSION = "collusion"
    KINGMAKER = "kingmaker"
    SEAT = "seat"
    CLASS = "class"
    DEAL = "deal"
    ENDING = "ending"
    LUCK = "luck"
    DEAD_CONTENT = "dead_content"
    ENCOUNTER = "encounter"
    LOOP = "loop"


class Verdict(StrEnum):
    """What the evidence says of a claim, from the gravest to the mildest."""

    CONFIRMED = "confirmed"
    UNDECIDED = "undecided"
    CLEARED = "cleared"


class Doubt(StrEnum):
    """Why a claim is undecided."""

    GAMES = "too few games"
    DISAGREEMENT = "populations differ"
    LEARNING = "still learning"
    CLOSE = "too close to call"


class Unit(StrEnum):
    FAIR_SHARES = "fair shares"  # Wins, or a difference in wins, as a multiple of the fair share.
    SHARE = "share"  # Of games, kills, time or a resource, from 0 to 1. A difference may be negative.
    TILES = "tiles"


class Reading(Model):
    """One measured quantity. It is a fault if it lies over `above` or under `below`."""

    label: str  # What was measured, as a noun phrase: "a warrior's wins".
    unit: Unit
    effect: float
    interval: Interval
    above: float | None
    below: float | None
    #: The verdict, or None for a quantity that has no threshold.
    verdict: Verdict | None
    #: Whether the finding's verdict depends on it. The others give context.
    decides: bool
    games: int
    #: The effect in each population, if there are several. None for one in which no game counted.
    populations: tuple[float | None, ...] = ()
    doubt: Doubt | None = None


class Retry(Model):
    """A confirmed finding, tested again with some of our rulings flipped."""

    flipped: tuple[str, ...]  # As for `--set`: "revival.may_turn_corrupt=true".
    verdict: Verdict
    effect: float
    interval: Interval
    unit: Unit
    games: int


class Finding(Model):
    """`effect`, `interval`, `threshold`, `unit`, `games` and `doubt` are those of the reading that settles it."""

    id: str  # "kind/subject" or "kind/subject/aspect".
    kind: Kind
    subject: str
    aspect: str | None  # Tells apart the findings of one kind on one subject.
    verdict: Verdict
    effect: float
    interval: Interval
    threshold: float
    unit: Unit
    games: int
    doubt: Doubt | None = None
    #: The reading that settles the same claim among scripted players.
    scripted: Reading | None = None
    #: The fault, stated as if it were so, with no full stop: "Warriors win too little".
    claim: str
    #: Further sentences, such as that a strategy beats only naive players.
    notes: tuple[str, ...]
    #: The readings of the claim's measures. The one that settles the verdict comes first.
    readings: tuple[Reading, ...]
    #: What a confirmed finding rests on: `rulebook` if it holds with all rulings flipped, `ruling` if a flip clears it.
    rests_on: Literal["rulebook", "ruling", "undecided"] | None
    retries: tuple[Retry, ...]
    replays: tuple[str, ...]
    reproduce: str


class Wins(Model):
    """A share of the wins as a multiple of the fair share, with a plain 95% interval. It is no finding."""

    effect: float
    interval: Interval
    games: int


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


class Hunt(Model):
    """One search, or one round of training. Its scores are from the games of the hunt, so they prove nothing."""

    round: int  # From 1.
    hunter: str
    goal: str  # What the score measures: "its wins, in fair shares".
    before: float
    after: float
    games: int
    steps: int = 0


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


class PopulationReport(Model):
    """One of the learned populations whose games decide the verdicts."""

    champion: str  # That its learner began as.
    steps: int  # Of self-play under this ruleset.
    #: What its learner wins against a table of itself before its last round, in fair shares.
    gain: float
    #: Each player's share of the seats.
    field: dict[str, float]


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


class Document(Model):
    format: int = FORMAT
    seed: int
    players: int
    #: "first look" until the hunts and the survey are over: its few findings are on untrained players.
    stage: Literal["first look", "proof"]
    #: Whose games give the verdicts. Only in an audit that began in format 1 are they scripted players.
    judges: Literal["learned", "scripted"] = "scripted"
    #: Whether the audit spent its budget, and was not stopped before.
    complete: bool
    #: Whether its minutes ran out before the proof, as they do if games are very long. It cannot be continued then.
    out_of_time: bool = False
    #: The command that continues or repeats the audit.
    command: str
    #: The quantities over which the chance of any false confirmation, at most `error`, is shared out.
    tests: int
    error: float
    #: How much wider each interval is: the sum of a `Margin`.
    margin: float = 0
    #: The games that were played to test the findings.
    games: int
    #: The findings, the gravest first: confirmed, then undecided, then cleared.
    findings: tuple[Finding, ...]
    #: The ids of the claims on which there is no evidence at all.
    untested: tuple[str, ...]
    #: The faults that are confirmed among scripted players alone. Their verdicts and figures are those players'.
    first_game: tuple[Finding, ...] = ()
    discoveries: tuple[Discovery, ...] = ()
    agents: tuple[AgentReport, ...] = ()
    populations: tuple[PopulationReport, ...] = ()
    hunts: tuple[Hunt, ...]
    survey: Survey | None
    #: How near the scripted field is to equilibrium, as the survey measured it.
    field: Convergence | None = None
    rules: dict[str, Any]

    @property
    def open_claims(self) -> int:
        """The number of claims that are undecided or untested."""
        return sum(finding.verdict == Verdict.UNDECIDED for finding in self.findings) + len(self.untested)
