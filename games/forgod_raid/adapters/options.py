"""The options that the environments share."""

from forgod_core.errors import BadInputError
from forgod_core.mistakes import show
from forgod_raid.opening import Opening, find_phase
from forgod_raid.party import PartyLike, equip, find_ratios
from forgod_raid.ruleset import RulesLike, load_boss

REWARDS = ("dense", "sparse")


def is_sparse(reward: object) -> bool:
    if not isinstance(reward, str) or reward.lower() not in REWARDS:
        raise BadInputError(f"reward must be {' or '.join(REWARDS)}, not {show(reward)}")
    return reward.lower() == "sparse"


def opening_of(boss: RulesLike, party: PartyLike, phase: int | str | None = None) -> Opening:
    """A boss alone, against the stock gear of its stage."""
    loaded = load_boss(boss, source="boss")
    return Opening(loaded, equip(find_ratios(party, loaded), loaded.file.stage), find_phase(phase, loaded))
