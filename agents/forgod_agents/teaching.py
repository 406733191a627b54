"""What a policy was taught, beyond winning. A strategy that was taught is no discovery."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.validation import Model
from forgod_env.engine.events import Event
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_env.shaping import Bonus

#: The events that are steps towards one ending rather than the other.
ROUTES = {
    Side.ANGEL: (Event.FAITH, Event.TURN_HOLY),
    Side.DEMON: (
        Event.HIT_HOLY,
        Event.KILL,
        Event.DEMON,
        Event.TURN_CORRUPT,
        Event.DIE_RISES,
        Event.LEARN_SWORD,
        Event.TAKE_SWORD,
    ),
}

#: A late win is worth this much less to a rush for each round. Early wins alone are too rare to show the way.
HASTE = 0.8

_PAID = {"first": "once a game", "each": "each time", "amount": "times the amount"}
#: What a seat is paid for.
_DEEDS = {
    Event.ROUND: "a round beginning",
    Event.TURN: "beginning a turn",
    Event.STEP: "taking a step",
    Event.PLACED: "reaching a tile without a step",
    Event.ATTACK: "attacking",
    Event.SKILL: "using a skill",
    Event.HIT_HOLY: "hitting a holy hero",
    Event.HIT_CORRUPT: "hitting a corrupt hero",
    Event.HIT_MONSTER: "hitting a monster",
    Event.HIT_CLONE: "hitting a clone",
    Event.CLONE_VANISHES: "losing its clone",
    Event.TRAPPED: "being trapped",
    Event.BURNED: "being burned",
    Event.MAULED: "being hit by a monster",
    Event.HEAL: "healing in a village",
    Event.KILL: "killing a hero",
    Event.DEATH: "dying",
    Event.REVIVE: "reviving",
    Event.SLAY: "slaying a monster",
    Event.LOOT: "looting a monster",
    Event.LOOT_CORPSE: "looting a corpse",
    Event.TRAIN: "training",
    Event.TRADE: "trading",
    Event.DRAW: "drawing a card",
    Event.GIVE: "giving offerings",
    Event.CARD: "completing a card",
    Event.FAITH: "gaining faith",
    Event.DEMON: "gaining demon points",
    Event.TURN_CORRUPT: "turning corrupt",
    Event.DIE_RISES: "raising its corruption die",
    Event.TURN_HOLY: "turning holy",
    Event.LEARN_SWORD: "learning the sword's place",
    Event.TAKE_SWORD: "taking the sword",
    Event.DROP_SWORD: "dropping the sword",
    Event.MONSTER_EFFECT: "a monster's effect",
    Event.MONSTER_REVIVES: "a monster reviving",
    Event.ENDING: "ending the game",
}


def haste(ruleset: Ruleset, rounds: NDArray[Any]) -> NDArray[np.float64]:
    """What a win in each of those rounds is worth to a rush."""
    return np.asarray(HASTE ** (rounds + 1 - ruleset.intent.rounds.min).clip(min=0))


class Stages(NamedTuple):
    """How a run's steps were spent."""

    imitation_steps: int
    ppo_steps: int

    @property
    def sentence(self) -> str:
        if not self.ppo_steps:
            return f"It trained by imitation alone, for {self.imitation_steps:,} steps, and stopped before PPO began."
        ppo = f"by self-play with PPO for {self.ppo_steps:,} steps"
        if not self.imitation_steps:
            return f"It trained {ppo}."
        return f"It trained by imitation for {self.imitation_steps:,} steps, and then {ppo}."


def _phrase(bonus: Bonus) -> str:
    return f"{bonus.weight:g} {_PAID[bonus.per]} for {_DEEDS[bonus.event]}"


class Taught(Model):
    shaping: tuple[Bonus, ...] = ()
    #: The share of its first games that began from random late positions.
    late_starts: float = 0
    #: The names of the agents whose moves were copied.
    imitated: tuple[str, ...] = ()
    #: The names of the agents that it practised against, besides itself.
    opponents: tuple[str, ...] = ()
    #: Whether PPO ran. Until it does, rewards only train the critic, and the moves are trained by imitation alone.
    reinforced: bool = True
    #: Whether it played random rulesets, and whether it was given bans or other goals than to win.
    random_rules: bool = False
    roles: bool = False

    @property
    def events(self) -> list[Event]:
        """The events that were rewarded."""
        return sorted({bonus.event for bonus in self.shaping if self.reinforced and bonus.weight > 0})

    @property
    def routes(self) -> list[Side]:
        """The endings towards which some step was rewarded."""
        return [side for side, steps in ROUTES.items() if set(steps) & set(self.events)]

    @property
    def sentences(self) -> list[str]:
        bonuses = "; ".join(_phrase(bonus) for bonus in self.shaping)
        routes = " and ".join(f"the {side.word} ending" for side in self.routes)
        rewards = [
            "A win paid 1. A loss paid nothing, and a game stopped by the round limit was a loss for everyone.",
            f"Shaping also paid a seat {bonuses}." if bonuses else "There was no shaping.",
            *([f"So steps towards {routes} were taught, not discovered."] if routes else []),
        ]
        return [
            f"It imitated {', '.join(self.imitated)}." if self.imitated else "It imitated no bot.",
            *(rewards if self.reinforced else ["No move was reinforced, by a win or by shaping."]),
            *(["Some of its early games began from random late positions."] if self.late_starts else []),
            *(["Some of its games had random rules."] if self.random_rules else []),
            *(
                ["In some games it had bans, or was told to rush, stall, ally, hunt or keep to one ending."]
                * self.roles
            ),
            f"It practised against {', '.join(['itself', *self.opponents])}.",
        ]

    def then(self, later: "Taught") -> "Taught":
        """What a policy was taught in all, if it was taught this and then `later`."""
        return Taught(
            shaping=tuple(dict.fromkeys(self.shaping + later.shaping)),
            late_starts=max(self.late_starts, later.late_starts),
            imitated=tuple(dict.fromkeys(self.imitated + later.imitated)),
            opponents=tuple(dict.fromkeys(self.opponents + later.opponents)),
            reinforced=self.reinforced or later.reinforced,
            random_rules=self.random_rules or later.random_rules,
            roles=self.roles or later.roles,
        )

    def to_dict(self) -> dict[str, object]:
        return self.model_dump(mode="json") | {
            "events": [event.word for event in self.events],
            "routes": [side.word for side in self.routes],
            "sentences": self.sentences,
        }
