"""The things that a player can use or do without: each skill, card and monster, and trading."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bots.strategy import MAX_LIKING, PARAMETERS
from forgod_env.engine.actions import ACTIONS, SKILL, VERB, Action
from forgod_env.engine.cards import argument_card
from forgod_env.engine.events import Event
from forgod_env.names import CLASS_SKILLS, Card, HeroClass, Monster, Skill
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_plugin.audit.games.cues import Cue, does
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.played import Played
from forgod_plugin.tables import can_deal


@dataclass(frozen=True, eq=False)
class Content:
    word: str
    title: str
    #: How often the lead of each game used it.
    uses: Callable[[Played], NDArray[Any]]
    #: One use of it in words, to follow the hero, and its moment in a replay.
    deed: str
    cue: Cue
    #: The changes to a bot's strategy that make it use this all it can, and plan without it.
    keen: Mapping[str, float]
    without: Mapping[str, float]
    #: The moves that use it, if those tell whether it could be used.
    actions: list[int] = field(default_factory=list)
    #: What the lead is given so that it can use this, as keywords of `Table`.
    given: Mapping[str, Any] = field(default_factory=dict)
    #: What competes with it for a policy's turns, where it has no moves to push.
    alternatives: tuple[str, ...] = ()
    #: Who is measured.
    holder: str = "a hero"

    def is_used(self, played: Played, *_others: Played) -> NDArray[np.bool_]:
        """Whether the lead used it, in each game of the first table."""
        return self.uses(played) > 0

    @property
    def push(self) -> Steering:
        remark, pushed = f"pushed to use {self.word}", tuple(self.actions)
        return Steering(remark, parameters=self.keen, pushed=pushed, denied=self.alternatives)

    @property
    def ban(self) -> Steering:
        return Steering(f"without {self.word}", (self.word,), self.without)


def skill_content(skill: Skill) -> Content:
    hero_class, key = HeroClass(skill // CLASS_SKILLS), f"skills.{skill.word}"
    return Content(
        skill.word,
        title(skill),
        uses=lambda played: played.tally("skills", skill)[:, 0],
        deed=f"uses {title(skill)}",
        cue=does(Event.SKILL, skill),
        keen={key: MAX_LIKING},
        without={key: 0},
        actions=np.flatnonzero(skill == SKILL).tolist(),
        given={"hero_class": hero_class},
        holder=f"a {hero_class.word}",
    )


def card_content(card: Card, *, dealt: bool) -> Content:
    key = f"cards.{card.word}"
    return Content(
        card.word,
        title(card),
        uses=lambda played: played.tally("cards", card)[:, 0],
        deed=f"completes {title(card)}",
        cue=does(Event.CARD, card),
        keen={key: MAX_LIKING},
        without={key: 0},
        actions=[move for move in range(Action.CARD, Action.TRADE) if argument_card(move - Action.CARD) == card],
        given={"dealt": card} if dealt else {},
        holder="a hero who starts with it" if dealt else "a hero",
    )


def monster_content(monster: Monster) -> Content:
    key = f"monsters.{monster.word}"
    deeds = ("cards.attack_balrog", "cards.slay_balrog") if monster == Monster.BALROG else ()
    return Content(
        monster.word,
        f"the {title(monster)}",
        uses=lambda played: played.chronicle("essence", monster)[:, 0],
        deed=f"hunts the {title(monster)}",
        cue=does(Event.HIT_MONSTER, monster),
        keen={key: MAX_LIKING},
        without=dict.fromkeys((key, *deeds), 0),
        alternatives=tuple(other.word for other in Monster if other != monster),
    )


TRADING = Content(
    "trade",
    "trading",
    uses=lambda played: played.count(Event.TRADE)[:, 0],
    deed="trades",
    cue=does(Event.TRADE),
    keen={"haggling": PARAMETERS["haggling"].high, "friendship": 1},
    without={"trades": False},
    actions=[move for move in range(ACTIONS) if VERB[move] == Action.TRADE],
)


def cards_of(ruleset: Ruleset) -> list[Card]:
    return [card for card in Card if getattr(ruleset.cards, card.word).copies]


def monsters_of(ruleset: Ruleset) -> list[Monster]:
    return [monster for monster in Monster if monster in ruleset.board.layout.lairs]


@lru_cache(maxsize=16)
def contents_of(ruleset: Ruleset, players: int) -> dict[str, Content]:
    """All the content that the game has, by word."""
    cards = [card_content(card, dealt=can_deal(ruleset, players)) for card in cards_of(ruleset)]
    contents = [*map(skill_content, Skill), *cards, *map(monster_content, monsters_of(ruleset)), TRADING]
    return {content.word: content for content in contents}
