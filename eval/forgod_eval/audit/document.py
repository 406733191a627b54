"""All that an audit has to say: the content of `findings.json`, from which alone the report is made.

Its paths are relative to the audit's folder, and its commands are run there. In format 1 they were absolute.
"""

from enum import StrEnum
from typing import Any, Literal

from forgod_core.games import DEFAULT_GAME
from forgod_core.validation import Model
from forgod_eval.changes import Edit

FORMAT = 2

Interval = tuple[float, float]
#: With `both`, each claim has whichever of its bots and its learned players did better.
Judges = Literal["learned", "scripted", "both"]
#: What a problem rests on. With `partly ruling`, a flip of our rulings clears only some of its findings.
Basis = Literal["rulebook", "ruling", "partly ruling", "undecided"]


class Kind(StrEnum):
    """The usual kinds of claim. A game may have others."""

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
    EVENT = "event"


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


class Status(StrEnum):
    """What the gravest finding on a card, a skill or the like says of it."""

    FAULTY = "faulty"
    SUSPECT = "suspect"  # It is undecided, and its figure lies outside the intent.
    UNDECIDED = "undecided"
    CLEARED = "cleared"
    UNTESTED = "untested"


class Unit(StrEnum):
    FAIR_SHARES = "fair shares"  # Wins, or a difference in wins, as a multiple of the fair share.
    SHARE = "share"  # Of games, kills, time or a resource, from 0 to 1. A difference may be negative.
    TILES = "tiles"
    COUNT = "count"
    POINTS = "points"  # A game's own returns.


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
    kind: str
    subject: str
    aspect: str | None  # Tells apart the findings of one kind on one subject.
    verdict: Verdict
    effect: float
    interval: Interval
    threshold: float
    unit: Unit
    games: int
    doubt: Doubt | None = None
    #: The reading that settles the same claim among weak players.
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


class Problem(Model):
    """The confirmed findings that have one cause, and what may mend them."""

    id: str  # Of the cause.
    title: str
    #: Their ids. The first shows the problem best.
    findings: tuple[str, ...]
    rests_on: Basis | None = None
    #: The keys that are likeliest to mend it, and an untested first guess at the values of some.
    keys: tuple[str, ...] = ()
    guess: tuple[Edit, ...] = ()
    #: Sentences on what no key can mend.
    advice: tuple[str, ...] = ()
    #: The command that searches the keys, and the one that judges the guess or else what that search found.
    tune: str | None = None
    compare: str | None = None


class ContentStatus(Model):
    kind: str  # Such as "card".
    name: str
    status: Status
    #: The ids of the findings on it, the gravest first.
    findings: tuple[str, ...]


class Wins(Model):
    """A share of the wins as a multiple of the fair share, with a plain 95% interval. It is no finding."""

    effect: float
    interval: Interval
    games: int


class Hunt(Model):
    """One search, or one round of training. Its scores are from the games of the hunt, so they prove nothing."""

    round: int  # From 1.
    hunter: str
    goal: str  # What the score measures: "its wins, in fair shares".
    before: float
    after: float
    games: int
    steps: int = 0
    #: That of `after` less `before`, where it is known.
    standard_error: float | None = None


class PopulationReport(Model):
    """One of the learned populations whose games decide the verdicts."""

    champion: str  # What its learner began as.
    steps: int  # Of self-play under this ruleset.
    #: What its learner wins against a table of itself before its last round, in fair shares.
    gain: float
    #: Each player's share of the seats.
    field: dict[str, float]


class Document(Model):
    format: int = FORMAT
    #: The game, as `--env` names it and as people do.
    env: str = DEFAULT_GAME
    title: str = "For God"
    seed: int
    players: int
    #: "first look" until the hunts and the survey are over: its few findings are on untrained players.
    stage: Literal["first look", "proof"]
    #: Whose games give the verdicts. Only in an audit that began in format 1 are they scripted players alone.
    judges: Judges = "scripted"
    #: Whether the audit spent its budget, and was not stopped before.
    complete: bool
    #: Whether its minutes ran out before the proof, as they do if games are very long. It cannot be continued then.
    out_of_time: bool = False
    #: The command that continues or repeats the audit.
    command: str
    #: The folder in which it and all the other commands are run, as a path from the audit's own.
    workplace: str | None = "."
    #: The quantities over which the chance of any false confirmation, at most `error`, is shared out.
    tests: int
    error: float
    #: How much wider each interval is: the sum of a `Margin`.
    margin: float = 0
    #: The games that were played to test the findings.
    games: int
    #: What `--focus` named.
    focus: tuple[str, ...] = ()
    #: Each confirmed finding is in one problem. Those in the focus come first, and then the gravest.
    problems: tuple[Problem, ...] = ()
    contents: tuple[ContentStatus, ...] = ()
    #: The findings, the gravest first: confirmed, then undecided, then cleared.
    findings: tuple[Finding, ...]
    #: The ids of the claims on which there is no evidence at all.
    untested: tuple[str, ...]
    #: What the weak players are: those of `first_game`, and of each finding's `scripted`.
    weak_players: Literal["scripted", "random"] = "scripted"
    #: The faults that are confirmed among weak players alone. Their verdicts and figures are those players'.
    first_game: tuple[Finding, ...] = ()
    populations: tuple[PopulationReport, ...] = ()
    hunts: tuple[Hunt, ...]
    rules: dict[str, Any]

    @property
    def by_id(self) -> dict[str, Finding]:
        return {finding.id: finding for finding in self.findings}

    @property
    def open_claims(self) -> int:
        """The number of claims that are undecided or untested."""
        return sum(finding.verdict == Verdict.UNDECIDED for finding in self.findings) + len(self.untested)
