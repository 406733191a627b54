"""The options that the environments share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from forgod_core.curriculum import shaping_name
from forgod_core.errors import BadInputError
from forgod_core.mistakes import show
from forgod_raid.agents import Agent, waste_of
from forgod_raid.opening import Opening, find_phase
from forgod_raid.party import PartyLike, equip, find_ratios
from forgod_raid.ruleset import RulesLike, load_boss

REWARDS = ("dense", "sparse")


class Payment(NamedTuple):
    """How the party is paid. The shaping `progress` is all that `dense` has beyond `sparse`, so that it can fade."""

    scores_sparsely: bool
    is_shaped: bool

    @classmethod
    def of(cls, reward: object, shaping: object) -> Self:
        if not isinstance(reward, str) or reward.lower() not in REWARDS:
            raise BadInputError(f"reward must be {' or '.join(REWARDS)}, not {show(reward)}")
        is_sparse, is_shaped = reward.lower() == "sparse", shaping_name(shaping, ["progress"]) is not None
        if is_shaped and not is_sparse:
            raise BadInputError('the reward "dense" has that shaping already, so give reward="sparse" with it')
        return cls(is_sparse and not is_shaped, is_shaped)

    def rewards(self, gains: Any, cleared: Any, strength: Any) -> Any:
        """From a step's gains in the score, and the `strength` that is left of the shaping."""
        return cleared + strength * (gains - cleared) if self.is_shaped else gains


def opening_of(boss: RulesLike, party: PartyLike, phase: int | str | None = None) -> Opening:
    """A boss alone, against the stock gear of its stage."""
    loaded = load_boss(boss, source="boss")
    return Opening(loaded, equip(find_ratios(party, loaded), loaded.file.stage), find_phase(phase, loaded))


def with_waste(opening: Opening, lineup: Sequence[Agent | None]) -> Opening:
    """The opening with the lineup's bots in it, who waste some of what they do."""
    if not any(wastes := list(map(waste_of, lineup))):
        return opening
    pairs = zip(opening.members, wastes, strict=True)
    return replace(opening, members=tuple(member.model_copy(update={"waste": waste}) for member, waste in pairs))


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise BadInputError(f"render_mode must be rgb_array or None, not {show(mode)}")
    return mode
