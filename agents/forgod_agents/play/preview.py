"""What a move would do, as far as the seat can know. It is tried in a game in which nothing hidden has a say."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from forgod_env import Game
from forgod_env.engine.events import Event
from forgod_env.engine.state import Question
from forgod_env.game import Happening
from forgod_env.names import Terrain
from forgod_env.render.narration import tell_terms
from forgod_env.render.story.clauses import counted, series
from forgod_env.render.tracks import spots
from forgod_env.ruleset.board import Hex

#: A death is only said to be in reach, since a hidden Angel's Protection may prevent it.
_CLAUSES = {
    Event.HIT_HOLY: "{amount} damage to p{subject}",
    Event.HIT_CORRUPT: "{amount} damage to p{subject}",
    Event.HIT_MONSTER: "{amount} damage to the {monster}",
    Event.HIT_CLONE: "{amount} damage to p{subject}'s clone",
    Event.TRAPPED: "a trap deals {hero} {amount}",
    Event.BURNED: "the {terrain} deals {hero} {amount}",
    Event.DEATH: "enough to kill {hero}",
    Event.SLAY: "slays it",
    Event.TURN_CORRUPT: "turns {hero} corrupt",
    Event.LOOT_CORPSE: "takes {offerings}",
    Event.ENDING: "ends the game, won by {winners}",
}
_HARMS = (Event.TRAPPED, Event.BURNED)


class Preview(NamedTuple):
    #: Such as "6 damage to p1" and "enough to kill p1".
    clauses: tuple[str, ...]
    #: The tiles of those who are hit.
    hits: tuple[Hex, ...]
    #: The damage that the mover takes.
    damage: int


def rehearsal_of(game: Game) -> Game:
    """A recording game to try moves in. It looks the same to the seat to act, and no rival in it is protected."""
    assert game.to_act is not None
    states = game.imagine(game.to_act, 0).states
    rivals = [seat for seat in range(game.players) if seat != game.to_act]
    reacting = sum(1 << card for card in game.ruleset.cards.kinds if card.sheet.completes_itself)
    states["heroes"]["held"][0, rivals] &= ~np.uint32(reacting)
    return Game.resume(game.ruleset, states, record=True)


def tried(rehearsal: Game, action: int) -> Game:
    after = rehearsal.copy()
    after.play(action)
    return after


def preview_of(rehearsal: Game, after: Game) -> Preview:
    """What the moves that led from the rehearsal to `after` did."""
    seat, prompt = rehearsal.to_act, after.state.prompt
    events = list(_until_death(after, seat))
    clauses = [_clause(each, seat, after) for each in events if each.event in _CLAUSES]
    if prompt.question == Question.TRADE and rehearsal.state.prompt.question == Question.NOTHING:
        clauses.append(f"you offer {tell_terms(prompt.terms)}")  # These were the only terms possible.
    return Preview(tuple(clauses), tuple(_hit_tiles(rehearsal, events)), damage_taken(after, seat))


def damage_taken(after: Game, seat: int | None) -> int:
    return sum(each.amount for each in _until_death(after, seat) if each.event in _HARMS and each.seat == seat)


def _until_death(after: Game, seat: int | None) -> Iterator[Happening]:
    """The mover's death ends the turn, and what follows is up to the dice."""
    for happening in after.events or ():
        yield happening
        if (happening.event, happening.seat) == (Event.DEATH, seat):
            return


def _clause(happening: Happening, mover: int | None, after: Game) -> str:
    event, seat, subject, amount = happening
    return _CLAUSES[event].format(
        hero="you" if seat == mover else f"p{seat}",
        subject=subject,
        amount=amount,
        offerings=counted(amount, "offering"),
        monster=event == Event.HIT_MONSTER and after.ruleset.monsters[subject].title,
        terrain=event == Event.BURNED and Terrain(subject).word,
        winners=event == Event.ENDING and series("you" if each == mover else f"p{each}" for each in after.winners),
    )


def _hit_tiles(before: Game, events: list[Happening]) -> Iterator[Hex]:
    heroes, rules = before.state.heroes, before.rules[0]
    places = spots(rules.board)
    for event, _, subject, _ in events:
        if event in (Event.HIT_HOLY, Event.HIT_CORRUPT):
            tile = heroes[subject].tile
        elif event == Event.HIT_CLONE:
            tile = heroes[subject].clone
        elif event == Event.HIT_MONSTER:
            tile = rules.monsters[subject].lair
        else:
            continue
        if at := places[tile]:
            yield at
