"""The things that a player can use or do without: each skill, card and monster, and trading."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bots.strategy import MAX_LIKING, PARAMETERS, liking_name
from forgod_env.engine.actions import ACTIONS, MOVE, SKILL, VERB, Action
from forgod_env.engine.events import Event
from forgod_env.names import CLASS_SKILLS, HeroClass, Monster, Skill, Trigger
from forgod_env.render.glossary.monsters import present
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_env.ruleset.schema import default_ruleset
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
    alternatives: tuple[MonsterKind, ...] = ()
    #: Who is measured.
    holder: str = "a hero"
    #: The card or the monster that it is, and whether the game as written has nothing that works as it does.
    kind: CardKind | MonsterKind | None = None
    is_new: bool = False

    def is_used(self, played: Played, *_others: Played) -> NDArray[np.bool_]:
        """Whether the lead used it, in each game of the first table."""
        return self.uses(played) > 0

    @property
    def push(self) -> Steering:
        remark, pushed = f"pushed to use {self.word}", tuple(self.actions)
        return Steering(remark, parameters=self.keen, pushed=pushed, denied=self.alternatives)

    @property
    def ban(self) -> Steering:
        return Steering(f"without {self.word}", (self.word if self.kind is None else self.kind,), self.without)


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


def without_cards(cards: Iterable[CardKind]) -> dict[str, float]:
    return {liking_name("cards", card): 0 for card in cards}


def is_hunted_for(card: CardKind) -> bool:
    return card.sheet.trigger in (Trigger.HIT_MONSTER, Trigger.KILL_MONSTER)


def cards_on(ruleset: Ruleset, monster: str) -> list[CardKind]:
    """The cards whose deed is done on that monster alone."""
    return [card for card in ruleset.cards.kinds if is_hunted_for(card) and card.sheet.monster == monster]


def _is_new(card: CardKind) -> bool:
    """Whether it is added, or has another trigger or other conditions than as written. Figures do not count."""
    words = [key for key, value in card.sheet if isinstance(value, str | tuple) and key not in ("name", "was")]
    written = default_ruleset().cards.by_word.get(card.word)
    return written is None or any(getattr(card.sheet, key) != getattr(written.sheet, key) for key in words)


def card_content(card: CardKind, *, dealt: bool) -> Content:
    key = liking_name("cards", card)
    return Content(
        card.word,
        title(card),
        uses=lambda played: played.tally("cards", card)[:, 0],
        deed=f"completes {title(card)}",
        cue=does(Event.CARD, card),
        keen={key: MAX_LIKING},
        without={key: 0},
        actions=[] if card.sheet.completes_itself else [int(MOVE[Action.CARD, card])],
        given={"dealt": card} if dealt else {},
        holder="a hero who starts with it" if dealt else "a hero",
        kind=card,
        is_new=_is_new(card),
    )


def monster_content(ruleset: Ruleset, monster: MonsterKind) -> Content:
    key = liking_name("monsters", monster)
    return Content(
        monster.word,
        f"the {title(monster)}",
        uses=lambda played: played.chronicle("essence", monster)[:, 0],
        deed=f"hunts the {title(monster)}",
        cue=does(Event.HIT_MONSTER, monster),
        keen={key: MAX_LIKING},
        without={key: 0} | without_cards(cards_on(ruleset, monster.word)),
        alternatives=tuple(other for other in ruleset.monsters.kinds if other != monster),
        kind=monster,
        is_new=monster.word not in Monster.words(),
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


def cards_of(ruleset: Ruleset) -> list[CardKind]:
    return [card for card in ruleset.cards.kinds if card.sheet.copies]


def monsters_of(ruleset: Ruleset) -> list[MonsterKind]:
    return present(ruleset)


@lru_cache(maxsize=16)
def contents_of(ruleset: Ruleset, players: int) -> dict[str, Content]:
    """All the content that the game has, by word."""
    cards = [card_content(card, dealt=can_deal(ruleset, players)) for card in cards_of(ruleset)]
    contents = [
        *map(skill_content, Skill),
        *cards,
        *(monster_content(ruleset, each) for each in monsters_of(ruleset)),
        TRADING,
    ]
    return {content.word: content for content in contents}
