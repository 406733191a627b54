"""The keys of a boss file, in the order of the playbook's template. Units are metres, degrees and seconds."""

from typing import Annotated, Any, Final, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from forgod_core.validation import AnyCase, Model
from forgod_raid import limits

FORMAT: Final = 1
T = TypeVar("T")


def _between(low: float, high: float) -> Any:
    return Field(ge=low, le=high, allow_inf_nan=False)


def _without_removed(entries: object) -> object:
    """`hum: false` takes an inherited entry out, and a heading with no lines has no entries."""
    if isinstance(entries, dict):
        return {name: entry for name, entry in entries.items() if entry is not False}
    return {} if entries is None else entries


#: A name such as 2 reads as a number.
_AsText = BeforeValidator(lambda value: str(value) if type(value) is int else value)
Word = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^\w[\w-]*$"), AnyCase, _AsText]
#: `false` takes an inherited map out.
Removable = Annotated[T | None, BeforeValidator(lambda value: None if value is False else value)]
Text = Annotated[str, Field(max_length=2000)]
Named = Annotated[dict[Word, T], BeforeValidator(_without_removed)]
Amount = Annotated[float, _between(0, 1e6)]
Health = Annotated[float, _between(1, 1e8)]
Metres = Annotated[float, _between(0, 2 * limits.MAX_ARENA)]
Period = Annotated[float, _between(0.5, 3600)]
Speed = Annotated[float, _between(0, 30)]
Share = Annotated[float, _between(0, 1)]
Percent = Annotated[int, Field(ge=1, le=1000)]

TargetWord = Annotated[
    Literal["threat", "non_threat", "random", "nearest", "farthest", "all", "self", "point", "reviver"], AnyCase
]
ResponseWord = Annotated[
    Literal["soak", "split", "kill", "cleanse", "separate", "face", "spread", "avoid", "endure"], AnyCase
]
SHAPES = ("circle", "ring", "cone", "line", "arena")


class Debuff(Model):
    dot: Amount = 0
    slow: Share = 0
    vulnerable: Annotated[float, _between(0, 10)] = 0
    seconds: Period


class Effects(Model):
    damage: Amount = 0
    knockback: Metres = 0
    drain: Annotated[float, _between(0, 100)] = 0
    debuff: Removable[Debuff] = None
    heal: Amount = 0


class Pattern(Effects):
    every: Period | None = None
    warn: Annotated[float, _between(0, 60)] = 0
    follow: bool = False
    linger: Annotated[float, _between(0, 600)] = 0
    by: Word | None = None
    target: TargetWord | None = None
    count: Annotated[int, Field(ge=1, le=limits.MAX_HAZARDS)] = 1
    circle: Metres | None = None
    ring: tuple[Metres, Metres] | None = None
    cone: tuple[Metres, Annotated[float, _between(1, 360)]] | None = None
    line: tuple[Metres, Metres] | None = None
    arena: bool = False
    pierce: bool = False
    split: bool = False
    soak: Annotated[int, Field(ge=1, le=limits.PLAYERS)] | None = None
    fail: Removable[Effects] = None
    leap: bool = False
    threat_reset: bool = False
    spawn: Word | None = None
    then: Word | None = None
    guard: Share = 0

    @property
    def shapes(self) -> list[str]:
        return [shape for shape in SHAPES if getattr(self, shape) is not None and getattr(self, shape) is not False]


class Solution(Model):
    response: ResponseWord
    tank: Text = ""
    dps: Text = ""
    support: Text = ""


class Signature(Model):
    name: Text = ""
    concept: Text = ""
    problem: Text = ""
    solution: Solution
    failure: Text = ""
    why: Text = ""
    patterns: Named[Pattern]


class Pressure(Model):
    action: Text = ""
    failure: Text = ""
    patterns: Annotated[tuple[Word, ...], Field(max_length=limits.MAX_PATTERNS)] = ()


class Roles(Model):
    tank: Pressure = Field(default_factory=Pressure)
    support: Pressure = Field(default_factory=Pressure)
    dps: Pressure = Field(default_factory=Pressure)


class Phase(Model):
    below: Annotated[float, _between(1, 100)] = 100
    goal: Text = ""
    new: Named[Annotated[float, _between(0, 3600)]] = {}
    vary: Named[dict[str, Any]] = {}


class Sustain(Model):
    passive: Named[Pattern] = {}
    movement: Named[Pattern] = {}


class Burst(Model):
    dps_check: bool = False
    majors: Named[Pattern] = {}


class Revive(Model):
    risk: Annotated[Literal["low", "medium", "high"], AnyCase] = "medium"
    reaction: Removable[Pattern] = None


class Enrage(Model):
    interval: Annotated[float, _between(1, 3600)] = 60
    damage: Annotated[float, _between(0, 10)] = 0
    speed: Annotated[float, _between(0, 10)] = 0
    density: Annotated[float, _between(0, 10)] = 0


class BossEntity(Model):
    hp: Health | None = None
    speed: Speed = 0


class Add(Model):
    role: Annotated[Literal["bomb", "chaser", "healer", "guard"], AnyCase]
    limit: Annotated[int, Field(ge=1, le=limits.MAX_ENEMIES)] = limits.MAX_ENEMIES
    hp: Health
    speed: Speed = 0
    fuse: Period | None = None
    fail: Removable[Effects] = None
    patterns: Named[Pattern] = {}


class Swarm(Model):
    count: Annotated[int, Field(ge=1, le=limits.MAX_ENEMIES)]
    hp: Health
    speed: Speed = 0
    respawn: Period = 10
    patterns: Named[Pattern] = {}


class Entities(Model):
    pool: Health | None = None
    bosses: Named[BossEntity] = {}
    swarm: Named[Swarm] = {}
    adds: Named[Add] = {}


def _in_tenths(values: tuple[float, ...], total: int) -> None:
    if any(abs(10 * value - round(10 * value)) > 1e-6 for value in values) or round(10 * sum(values)) != 10 * total:
        given = " + ".join(f"{value:g}" for value in values)
        raise ValueError(f"tank, dps and support must be whole tenths that sum to {total}, not {given}")


class Ratios(Model):
    tank: Share = 0
    dps: Share = 0
    support: Share = 0

    @model_validator(mode="before")
    @classmethod
    def _from_a_list(cls, value: object) -> object:
        is_triple = isinstance(value, list | tuple) and len(value) == len(cls.model_fields)
        return dict(zip(cls.model_fields, value, strict=True)) if is_triple else value  # type: ignore[call-overload]

    @model_validator(mode="after")
    def _sum_to_one(self) -> Self:
        _in_tenths((self.tank, self.dps, self.support), 1)
        return self


PartyRatios = Annotated[tuple[Ratios, ...], Field(min_length=limits.PLAYERS, max_length=limits.PLAYERS)]


class Demand(Model):
    tank: Annotated[float, _between(0, limits.PLAYERS)] = 0
    dps: Annotated[float, _between(0, limits.PLAYERS)] = 0
    support: Annotated[float, _between(0, limits.PLAYERS)] = 0

    @model_validator(mode="after")
    def _sum_to_the_party(self) -> Self:
        _in_tenths((self.tank, self.dps, self.support), limits.PLAYERS)
        return self


class Intent(Model):
    attempts: Annotated[float, _between(1, 100)] = 3
    primary_failure: Word | None = None
    secondary_failure: Word | None = None


class Scale(Model):
    damage: Percent = 100
    health: Percent = 100


class BossFile(Model):
    format: Literal[1] = FORMAT
    name: Annotated[str, Field(min_length=1, max_length=100)]
    id: Word
    stage: Annotated[int, Field(ge=1, le=limits.MAX_STAGE)] = 1
    duration: Annotated[float, _between(10, limits.MAX_DURATION)] = 600
    entity_type: Annotated[Literal["single", "boss_adds", "multi_boss", "swarm"], AnyCase]
    arena: Annotated[float, _between(5, limits.MAX_ARENA)] = 20
    signature: Signature
    roles: Roles = Field(default_factory=Roles)
    phases: Named[Phase]
    sustain: Sustain = Field(default_factory=Sustain)
    burst: Burst = Field(default_factory=Burst)
    revive: Revive = Field(default_factory=Revive)
    enrage: Enrage = Field(default_factory=Enrage)
    entities: Entities
    demand: Demand
    intent: Intent = Field(default_factory=Intent)
    scale: Scale = Field(default_factory=Scale)
    party: PartyRatios | None = None
