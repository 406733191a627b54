"""For God's part of a tuning."""

from forgod_agents import PLANNER
from forgod_env.limits import MAX_FIGURE
from forgod_eval.keys import KeyHints
from forgod_eval.tune.plugin import TunePlugin
from forgod_plugin.tune.levers import levers
from forgod_plugin.tune.players import Players

_DRAWS = "deck.draw_every", "deck.last_draw_every"
_BOUNDLESS = "skills.meteor.range", "skills.shuriken.range", "setup.keep"

HINTS = KeyHints(
    values=dict.fromkeys(_DRAWS, (0, 12, 8, 6, 4, 3, 2, 1))
    | dict.fromkeys(_BOUNDLESS, (1, 2, 3, 4, 6, 8, 10, MAX_FIGURE)),
    # At 0, a card or a skill would be in the game for nothing, and its fault only hidden.
    never_0=(".copies", ".faith", ".demon", "_multiplier", ".strength"),
    periods=_DRAWS,
    fixed={"board.map": "a search cannot draw a map"},
)

TUNE = TunePlugin(
    players=Players,
    levers=lambda rules, fault: levers(rules, fault.kind, fault.subject, fault.aspect, is_low=fault.is_low),
    hints=HINTS,
    ignored=[PLANNER],
)
