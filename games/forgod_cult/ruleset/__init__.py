"""The economy as data."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from forgod_core.rules.loading import Loader
from forgod_cult.ruleset.rulesets import DEFAULT_FILE, Ruleset, default_ruleset
from forgod_cult.ruleset.schema import FORMAT

__all__ = ["DEFAULT_FILE", "RulesLike", "Ruleset", "load_rules"]

#: A file's path, a dict of overrides, a ruleset, or None for the default.
RulesLike = Ruleset | Mapping[str, Any] | str | PathLike[str] | None

load_rules: Loader[Ruleset] = Loader(Ruleset, default_ruleset, FORMAT)
