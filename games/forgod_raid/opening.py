"""All that decides a fight but its seed and its players' actions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from numpy.typing import NDArray
from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show
from forgod_core.options import whole_number
from forgod_core.validation import Model
from forgod_raid.engine.state import Fight
from forgod_raid.party import Member, kit_of
from forgod_raid.ruleset import Boss
from forgod_raid.ruleset.schema import Word


class Restriction(Model):
    """What an audit takes from a party, or does to it. The engine holds any player to it."""

    #: The patterns and adds that it cannot observe. A pattern's adds and debuffs go with it.
    blind: tuple[Word, ...] = ()
    #: Whether it sees harm only once that has landed.
    blind_warnings: bool = False
    blocks: bool = True
    spreads_burst: bool = False
    #: The most encounter health that it can remove for each second, or 0 for no cap.
    damage_cap: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    #: The bosses that cast nothing.
    silenced: tuple[Word, ...] = ()
    #: Whether the player with the most DPS is downed at a random time, 20 s after which the fight is cut off.
    accident: bool = False


@dataclass(frozen=True)
class Opening:
    boss: Boss
    members: tuple[Member, ...]
    #: The phase to play alone, from 1, or None for the whole fight.
    phase: int | None = None
    restriction: Restriction = field(default_factory=Restriction)

    def __post_init__(self) -> None:
        known = self.boss.encounter.listed
        for name in (*self.restriction.blind, *self.restriction.silenced):
            if name not in known:
                raise BadInputError(f"restriction: the boss has no {name!r}{did_you_mean(name, known)}")

    def record(self, boss: int = 0) -> NDArray[Any]:
        """An array of one fight, ready for `flow.begin`. `boss` is its number among the rules."""
        fights, encounter, limits = Fight.zeros(), self.boss.encounter, self.restriction
        setup = fights[0].setup
        setup.boss, setup.phase = boss, self.phase or 0
        blind = [name for content in encounter.contents for name in content.brought(limits.blind)]
        setup.blind_causes, setup.blind_kinds = _bits(limits.blind, encounter.patterns), _bits(blind, encounter.kinds)
        setup.silenced_kinds, setup.blind_warnings = _bits(limits.silenced, encounter.kinds), limits.blind_warnings
        setup.damage_cap, setup.accident = limits.damage_cap, limits.accident
        for seat, member in enumerate(self.members):
            fights["players"]["kit"][0, seat] = kit_of(member, limits.spreads_burst, limits.blocks)[0]
        return fights


def _bits(names: Sequence[str], every: Sequence[str]) -> int:
    return sum(1 << number for number, name in enumerate(every) if name in names)


def find_phase(phase: object, boss: Boss) -> int | None:
    """The number, from 1, of a phase that is given by its number or its name."""
    titles = list(boss.file.phases)
    if isinstance(phase, str):
        if phase.lower() not in titles:
            raise BadInputError(
                f"phase must be one of {', '.join(titles)}, not {show(phase)}{did_you_mean(phase, titles)}"
            )
        return titles.index(phase.lower()) + 1
    return None if phase is None else whole_number("phase", phase, 1, len(titles))
