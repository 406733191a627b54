"""A bot's skill, and the parameters of its play. Each is declared here, and nowhere else."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from forgod_core.compiling.records import Record, field
from forgod_core.parameters import number, parameter_of
from forgod_core.validation import Model


class Skill(NamedTuple):
    #: The seconds that it takes to notice a hazard.
    delay: float
    #: The share of the warnings that it misses, and of its attacks and aids that it wastes.
    errors: float


SKILLS = {"novice": Skill(0.9, 0.15), "average": Skill(0.6, 0.06), "expert": Skill(0.3, 0.01)}
#: The teacher of policies, who are neither late nor careless.
FLAWLESS = Skill(0, 0)


class Tactics(Model):
    """The whole party has the same. Each player's part follows from its ratios."""

    caution: float = number(1, 0, 3, "How much it minds hazards, against reaching its place")
    haste: float = number(0.8, 0, 1, "How early it leaves a shape: 0 is at the last moment")
    margin: float = number(0.4, 0, 2, "The metres that it keeps from a shape's edge")
    brace: float = number(0.25, 0, 1, "The share of its health for which it blocks")
    stand_off: float = number(2.5, 1, 14, "The metres from which it attacks a boss")
    post: float = number(0.15, 0, 0.9, "How far from the centre a boss is held, as a share of the arena")
    escort: float = number(0.7, 0, 1, "Over a half, a tank takes its boss along to an add")
    adds: float = number(0.7, 0, 1, "Over a half, it kills chasers before the boss")
    save: float = number(1.1, 0, 2, "It holds burst if a fuse is due within this many cooldowns")
    thrift: float = number(0.8, 0, 3, "The part of one heal that must be of use")
    panic: float = number(0.55, 0, 1, "The share of health under which it heals at any cost")
    ward: float = number(0.3, 0, 1, "The share of an ally's health for which it shields")
    early: float = number(2, 0, 5, "The seconds to spare when it sets off for a soak")
    spare: float = number(0.7, 0, 1, "Over a half, one more soaks than is needed")
    gather: float = number(0.45, 0, 1.5, "A tank joins a split whose shares are over this much of a player's health")
    nerve: float = number(0.7, 0, 1, "The share of health that it and the tank need for a revive to begin")
    spare_healer: float = number(0, 0, 20, "The seconds that it would wait for another to revive in a healer's place")
    kite: float = number(0, 0, 16, "The metres at which it runs from a boss that chases it")
    camp: float = number(0, 0, 1, "Over a half, all stay at one place")
    camp_x: float = number(0, -1, 1, "That place, as shares of the arena")
    camp_y: float = number(0, -1, 1)
    dodge_lead: float = number(0.5, 0.5, 2, "The seconds before a landing at which a party that only dodges does so")

    def numbers(self) -> dict[str, float]:
        return dict(self)

    def changed(self, numbers: Mapping[str, float]) -> Self:
        return self.model_copy(update=numbers)


PARAMETERS = {name: parameter_of(Tactics, name) for name in Tactics.model_fields}

if TYPE_CHECKING:

    class Script(Record, Tactics):
        """`Tactics` as compiled code reads them."""

else:
    Script = type("Script", (Record,), {"__module__": __name__} | {name: field(np.float64) for name in PARAMETERS})


class Mind(Record):
    """A bot in a seat."""

    tactics: Script = field(Script)
    delay: int = field(np.int64)  # In ticks.
    misses: float = field(np.float64)
