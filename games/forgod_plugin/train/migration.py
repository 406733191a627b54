"""A run of format 2 goes on with the settings and the champion that it began with, though its command names neither.

Its games under way are not kept: new ones are dealt.
"""

from dataclasses import replace
from typing import Any

from forgod_agents.lookup import CHAMPION, FIRST_CHAMPION, champion
from forgod_agents.policy import Policy
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.settings import Settings

#: The settings that format 2 lacked, at the values that stand for their absence.
ADDED = {
    "random_rules": 0,
    "random_content": 0,
    "bans": 0,
    "goals": 0,
    "head_rate": 1,
    "sparsity": 0,
    "averaging": 0.05,
}
_DEFAULTS: dict[str, Any] = ADDED | {
    "encoder": "tactics",
    "games": 256,
    "rollout": 64,
    "learning_rate": 2e-3,
    "entropy_weight": 0.01,
    "gae_lambda": 0.9,
}
_WIDTHS = {"pool": 48, "trunk": (256, 128), "move": 64}


def as_in_format_2(settings: Settings, cast: Cast) -> tuple[Settings, Cast]:
    def former(agent: Any) -> Any:
        is_champion = isinstance(agent, Policy) and agent.name == CHAMPION
        return replace(champion(FIRST_CHAMPION), name=CHAMPION) if is_champion else agent

    cast = cast._replace(opponents=tuple(map(former, cast.opponents)), start=former(cast.start))
    given = {name: getattr(settings, name) for name in settings.model_fields_set}
    network: dict[str, Any] = {"widths": _WIDTHS | settings.widths.model_dump(exclude_unset=True)}
    if cast.start:
        network = {"encoder": cast.start.encoder.name, "widths": cast.start.widths}
    return Settings(**_DEFAULTS | given | network), cast
