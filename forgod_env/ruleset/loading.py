"""For God's variants, and the way to a checked `Ruleset`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forgod_core.rules.loading import Loader
from forgod_env.ruleset.schema import FORMAT, Ruleset, default_ruleset

RulesLike = Ruleset | Mapping[str, Any] | str | os.PathLike[str] | None

_VARIANTS = {path.stem: path for path in sorted(Path(__file__).with_name("variants").glob("*.yaml"))}

#: `load_ruleset(rules, settings)` gives a `Ruleset`. See `Loader.__call__`.
load_ruleset = Loader(Ruleset, default_ruleset, FORMAT, _VARIANTS)
variant_names = load_ruleset.variant_names
