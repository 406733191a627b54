"""The switches whose defaults are our choice, where the rulebook and the designer's prototype leave a case open."""

from forgod_core.rules.overrides import flattened
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.proof.probes import Flips

RULINGS = (
    "board.swap_on_landmarks",
    "cards.growth.allows_ties",
    "corruption.die_gain_corrupts",
    "loot.order",
    "revival.may_turn_corrupt",
)
_OTHER = {True: "false", False: "true", "ascending": "descending", "descending": "ascending"}


def flips_of(ruleset: Ruleset) -> Flips:
    """The `--set` settings that give each ruling the value that the ruleset does not give it."""
    values = flattened(ruleset.to_dict())
    return tuple(f"{key}={_OTHER[values[key]]}" for key in RULINGS if key in values)
