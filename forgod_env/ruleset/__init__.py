"""Rulesets: every number and switch of the game, checked so that the engine need not check them."""

from forgod_env.ruleset.board import Layout
from forgod_env.ruleset.figures import Offerings
from forgod_env.ruleset.loading import RulesLike, load_ruleset, variant_names
from forgod_env.ruleset.schema import Dice, Ruleset

__all__ = ["Dice", "Layout", "Offerings", "RulesLike", "Ruleset", "load_ruleset", "variant_names"]
