"""All that one move changed, in sentences. What no event reports is read from the states before and after the move."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from forgod_env.engine.events import Event
from forgod_env.engine.heroes import level, max_hp, offering_count, pips
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero, Phase
from forgod_env.game import Game, Happening
from forgod_env.names import CLASS_SKILLS, Ability, Skill, Stat, Terrain
from forgod_env.render.glossary.cards import goods, price
from forgod_env.render.narration import AT_A_TILE, sentence_of
from forgod_env.render.story.clauses import counted, series
from forgod_env.render.titles import title
from forgod_env.render.tracks import READIED
from forgod_env.ruleset.board import Hex
from forgod_env.ruleset.cards import CardKeys, CardKind
from forgod_env.ruleset.monsters import MonsterKeys, MonsterKind


class Drawn(NamedTuple):
    """The cards that a hero draws in one go. Their words depend on who reads them."""

    seat: int
    cards: list[CardKind]


Told = str | Drawn

_MONSTERS_ACT = {Event.MONSTER_REVIVES, Event.MONSTER_EFFECT, Event.MAULED}
#: The events before which one thing is over, and what it did to the heroes' conditions is told.
_BREAKS = {*_MONSTERS_ACT, Event.TURN, Event.ROUND, Event.REVIVE, Event.ENDING}
#: The events that may change the conditions of their hero, and those that may change their subject's too.
_BETWEEN_TWO = {Event.HIT_HOLY, Event.HIT_CORRUPT, Event.TRAPPED}
_CAUSES = {*_BETWEEN_TWO, Event.HIT_MONSTER, Event.HIT_CLONE, Event.SKILL, Event.DEATH}
_FIRST_ROUND = Happening(Event.ROUND, NONE, NONE, 1)


class Changes:
    """What led from `before` to the game as it is. Its first moment has no `before`. `places` has each address."""

    def __init__(
        self, happenings: Sequence[Happening], before: GameState | None, game: Game, places: list[Hex | None]
    ) -> None:
        self._happenings, self._after, self._places, self._is_opening = happenings, game.state, places, before is None
        self._before = self._after if before is None else before
        self._ruleset, self._rules = game.ruleset, game.rules[0]

    def told(self) -> Iterator[Told]:
        happenings = self._happenings
        last_causes = {seat: index for index, each in enumerate(happenings) for seat in _affected(each)}
        breaks = [index for index, each in enumerate(happenings) if each.event in _BREAKS]
        for start, end in pairwise([0, *breaks, len(happenings)]):
            for index in range(start, end):
                yield from self._tell(index)
            for seat, cause in last_causes.items():
                if start <= cause < end:
                    yield from self._conditions(seat)

    def _tell(self, index: int) -> Iterator[Told]:
        happening = event, seat, subject, amount = self._happenings[index]
        match event:
            case Event.ATTACK:  # Its hit tells it.
                pass
            case Event.DEATH if self._has(Event.KILL, subject=seat):
                pass
            case Event.PLACED if _FIRST_ROUND in self._happenings:  # The board shows where the deal puts the heroes.
                pass
            case Event.PLACED if (pusher := self._acting_monster(index)) is not None:
                yield f"The {pusher.title} pushes p{seat} to {self._address(amount)}."
            case Event.MONSTER_EFFECT:
                yield from self._effect(self._ruleset.monsters[subject], index)
            case Event.ROUND:
                yield from self._round(amount)
            case Event.TRAIN:
                yield from self._training(seat, Stat(subject))
            case Event.DRAW:
                yield from self._draws(seat, index)
            case _:
                yield sentence_of(self._ruleset, happening, self._places[amount] if event in AT_A_TILE else None)
                yield from self._sequel(happening)

    def _sequel(self, happening: Happening) -> Iterator[str]:
        event, seat, subject, amount = happening
        match event:
            case Event.STEP if self._is_stopped_by_hill(seat, amount):
                yield f"p{seat} loses their movement to the climb."
            case Event.HIT_MONSTER if amount:
                yield f"p{seat} gains {amount} essence."
            case Event.CARD:
                yield from self._card(seat, self._ruleset.cards[subject].sheet)
            case Event.MAULED:
                yield from self._afflictions(seat, self._ruleset.monsters[subject].sheet)

            case Event.TURN:
                if amount == 0:  # Whoever rolls has at least its DEX.
                    yield f"p{seat} is no longer bound."
                if self._before.heroes[seat].stance and not self._has(Event.DEATH, seat=seat):
                    yield f"p{seat} leaves {title(Skill.IRON_STANCE)}."

    def _draws(self, seat: int, index: int) -> Iterator[Told]:
        """The first of a hero's draws in a row tells them all."""
        if not self._has(Event.DRAW, before=index) and self._has_shuffled():
            yield "The discards are shuffled into the deck."
        if index == 0 or self._happenings[index - 1][:2] != (Event.DRAW, seat):
            draws = takewhile(lambda each: each[:2] == (Event.DRAW, seat), self._happenings[index:])
            yield Drawn(seat, [self._ruleset.cards[each.subject] for each in draws])

    def _card(self, seat: int, card: CardKeys) -> Iterator[str]:
        if paid := price(card):
            yield f"p{seat} pays {paid}."
        if gained := goods(card):
            yield f"p{seat} gains {series(gained)}."
        if card.survives:
            yield f"p{seat} is back at {max_hp(self._after.heroes[seat], self._rules)} HP."

    def _afflictions(self, seat: int, monster: MonsterKeys) -> Iterator[str]:
        if monster.can(Ability.BIND) and self._is_newly_bound(seat):
            yield f"p{seat} is bound."
        if (monster.can(Ability.DRAIN) or monster.can(Ability.ROB)) and not self._has(Event.DEATH, seat=seat):
            yield from (f"p{seat} loses {lost}." for lost in self._losses(seat))

    def _losses(self, seat: int) -> list[str]:
        was, now = self._before.heroes[seat], self._after.heroes[seat]
        amounts = {
            f"{was.essence - now.essence} essence": was.essence - now.essence,
            counted(robbed := offering_count(was) - offering_count(now), "offering"): robbed,
            f"{was.faith - now.faith} faith": was.faith - now.faith,
            counted(was.demon - now.demon, "demon point"): was.demon - now.demon,
        }
        return [words for words, amount in amounts.items() if amount > 0]

    def _effect(self, monster: MonsterKind, index: int) -> Iterator[str]:
        """A push is told by itself, and what belongs to an attack with that."""
        before, after, it = self._before, self._after, monster.sheet
        if (it.can(Ability.REGENERATE) or it.can(Ability.HEAL)) and (healed := self._healing(monster, index)) > 0:
            yield f"The {monster.title} heals {healed}."
        if it.can(Ability.WARD) and after.meteor_barred_round > before.meteor_barred_round:
            yield f"The {monster.title} bars {title(Skill.METEOR)} at monsters next round."
        if after.immune_round[monster] > before.immune_round[monster]:
            yield f"The {monster.title} is immune to attacks next round."

    def _healing(self, monster: int, index: int) -> int:
        """While all the heroes are dead, one move has several monster phases. The first tells all the healing."""
        if any(
            self._has(each, before=index, subject=monster) for each in (Event.MONSTER_EFFECT, Event.MONSTER_REVIVES)
        ):
            return 0
        hits = (each.amount for each in self._happenings if (each.event, each.subject) == (Event.HIT_MONSTER, monster))
        return int(self._after.monster_hp[monster] - self._before.monster_hp[monster]) + sum(hits)

    def _round(self, number: int) -> Iterator[str]:
        before, after = self._before, self._after
        order = after.order[: after.players].tolist()
        if number == after.round_number and order != before.order[: after.players].tolist():
            yield f"Round {number} begins, in the order {', '.join(f'p{seat}' for seat in order)}."
        else:
            yield f"Round {number} begins."
        if number > 1 and number == self._rules.truce_rounds + 1:
            yield "The truce is over."

    def _training(self, seat: int, stat: Stat) -> Iterator[str]:
        was, now = self._before.heroes[seat], self._after.heroes[seat]
        gain = pips(now, stat) - pips(was, stat)
        if cost := was.essence - now.essence:
            yield f"p{seat} spends {cost} essence."
        yield f"p{seat} trains {title(stat)} {f'up by {gain}' if gain else 'to no gain'}."
        if level(now) > level(was):
            yield f"p{seat} reaches level {level(now)}."
        if now.hp > was.hp:
            yield f"p{seat} gains {now.hp - was.hp} HP."

    def _conditions(self, seat: int) -> Iterator[str]:
        """A skill's name tells what it gives."""
        was, now = self._before.heroes[seat], self._after.heroes[seat]
        if self._has(Event.DEATH, seat=seat):
            if lost := [*_belongings(was), *self._losses(seat)]:
                yield f"p{seat} loses {series(lost)}."
            return
        if was.readied and not now.readied:
            yield f"p{seat} uses up {title(READIED[was.hero_class])}."
        if was.stealthed and not now.stealthed:
            yield f"p{seat} is no longer stealthed."
        if now.stealthed and not was.stealthed and self._has(Event.TRAPPED, subject=seat):
            yield f"p{seat} is stealthed."
        if self._has(Event.SKILL, seat=seat, subject=Skill.TRAP):
            for tile in set(was.traps.tolist()) - {NOWHERE, *now.traps.tolist()}:
                yield f"p{seat} loses the trap at {self._address(tile)}."
        if self._has(Event.SKILL, seat=seat, subject=Skill.CHARGE):
            for skill in range(CLASS_SKILLS):
                if now.ready_round[skill] < was.ready_round[skill]:
                    yield f"p{seat} shortens the cooldown of {title(Skill(skill))}."

    def _is_stopped_by_hill(self, seat: int, tile: int) -> bool:
        board = self._rules.board
        if board.terrain[tile] != Terrain.HILL or self._has(Event.DEATH, seat=seat):
            return False
        return bool(self._after.heroes[seat].movement < self._before.heroes[seat].movement - board.cost[tile])

    def _is_newly_bound(self, seat: int) -> bool:
        """The hero may have been released already, if it is the first of the next round."""
        was_released = self._has(Event.TURN, seat=seat, amount=0)
        return not self._before.heroes[seat].bound and (self._after.heroes[seat].bound or was_released)

    def _acting_monster(self, index: int) -> MonsterKind | None:
        signs = (
            each for each in reversed(self._happenings[:index]) if each.event in (Event.MONSTER_EFFECT, Event.ROUND)
        )
        last = next(signs, _FIRST_ROUND)
        return self._ruleset.monsters[last.subject] if last.event == Event.MONSTER_EFFECT else None

    def _has_shuffled(self) -> bool:
        if self._is_opening or self._before.phase == Phase.SETUP:
            return False
        draws = sum(each.event == Event.DRAW for each in self._happenings)
        return self._after.deck.left > self._before.deck.left - draws

    def _has(self, event: Event, *, before: int | None = None, **fields: int) -> bool:
        """Whether the move has such an event, with these values, before that index."""
        return any(
            each.event == event and all(getattr(each, name) == value for name, value in fields.items())
            for each in self._happenings[:before]
        )

    def _address(self, tile: int) -> list[int]:
        return list(self._places[tile] or ())


def _affected(happening: Happening) -> tuple[int, ...]:
    if happening.event not in _CAUSES:
        return ()
    return (happening.seat, happening.subject) if happening.event in _BETWEEN_TWO else (happening.seat,)


def _belongings(hero: Hero) -> list[str]:
    """What the hero has that is lost at death."""
    has = {
        "their clone": hero.clone != NOWHERE,
        "their traps": hero.traps[0] != NOWHERE,
        title(READIED[hero.hero_class]): hero.readied,
        title(Skill.IRON_STANCE): hero.stance,
        title(Skill.STEALTH): hero.stealthed,
        "the binding": hero.bound,
    }
    return [name for name, holds in has.items() if holds]
