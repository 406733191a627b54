"""A game as text: the board, the monsters and each hero's sheet."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any
from unicodedata import east_asian_width

from forgod_env.game import Game
from forgod_env.names import Ability, Terrain
from forgod_env.scenario import snapshot

Data = dict[str, Any]

LEGEND = "0-5 hero   * clone   ! trap   + corpse   / sword   @ lair"
_FLAGS = ("readied", "iron_stance", "stealthed", "bound", "knows_sword")


def render_text(game: Game, seat: int | None = None, *, reveal: bool = False) -> str:
    """What is public. With `seat`, also what that seat knows; with `reveal`, every hand and the hidden sword."""
    position = snapshot(game)
    informed = range(game.players) if reveal else [] if seat is None else [game.check_seat(seat)]
    if not (reveal or position["sword_public"] or any(position["heroes"][s]["knows_sword"] for s in informed)):
        position["sword"] = None
    sheets = [line for s in range(game.players) for line in _sheet(game, position, s, s in informed)]
    return "\n".join([_headline(position), "", *_board(game, position), LEGEND, "", *_table(game, position), *sheets])


def _headline(position: Data) -> str:
    start = f"Round {position['round']}."
    if position["ending"]:
        return f"{start} The {position['ending']} ending, won by {_seats(position['winners'])}."
    if position["to_act"] is None:
        return f"{start} Stopped with no winner."
    prompt = position["prompt"]
    asked = f" ({', '.join(f'{key}: {value}' for key, value in prompt.items())})" if prompt else ""
    turn = "" if position["turn"] is None else f" p{position['turn']}'s turn, movement {position['movement']}."
    return f"{start} Order: {_seats(position['order'])}.{turn} p{position['to_act']} to act{asked}."


def _board(game: Game, position: Data) -> Iterator[str]:
    layout = game.ruleset.board.layout
    symbols = dict(zip(layout.terrain, "".join(game.ruleset.board.map.split()), strict=True))
    symbols |= {spot: " " for spot, terrain in layout.terrain.items() if terrain == Terrain.VOID}
    symbols |= dict.fromkeys(layout.lairs.values(), "@")
    heroes = position["heroes"]
    pieces = [  # What comes later covers what came before.
        *((spot, "!") for hero in heroes for spot in hero["traps"]),
        *((hero["corpse"], "+") for hero in heroes),
        *((hero["clone"], "*") for hero in heroes),
        (position["sword"], "/"),
        *((hero["at"], str(seat)) for seat, hero in enumerate(heroes)),
    ]
    symbols |= {tuple(spot): symbol for spot, symbol in pieces if isinstance(spot, list)}
    for r, row in groupby(symbols.items(), key=lambda entry: entry[0][1]):
        yield (" " * abs(r) + " ".join(symbol for _, symbol in row)).rstrip()


def _table(game: Game, position: Data) -> Iterator[str]:
    lairs = game.ruleset.board.layout.lairs
    monsters, now = game.ruleset.monsters.kinds, max(1, position["round"])
    for monster in monsters:
        if monster in lairs:
            hp = position["monsters"][monster.word]["hp"]
            wide = sum(east_asian_width(letter) == "W" for letter in monster.word)
            yield f"{monster.word.ljust(9 - wide)} {list(lairs[monster])!s:<9} {f'HP {hp}' if hp else 'dead'}"
    if game.ruleset.truce.rounds >= now:
        yield f"The truce holds to the end of round {game.ruleset.truce.rounds}."
    if position["meteor_barred_round"] >= now:
        warders = " or the ".join(monster.title for monster in monsters if monster.sheet.can(Ability.WARD))
        yield f"The {warders or 'ward'} keeps Meteor off the monsters."
    yield from (f"The {it.title} is immune to basic attacks." for it in monsters if game.state.immune_round[it] >= now)
    discards = ", ".join(position["discards"] + position["completed"]) or "none"
    yield f"Sword: {position['sword'] or 'hidden'}. Deck: {len(position['deck'])} cards. Discards: {discards}."
    yield ""


def _sheet(game: Game, position: Data, seat: int, shows_hand: bool) -> Iterator[str]:
    hero = position["heroes"][seat]
    if position["phase"] == "setup":
        yield f"p{seat} {hero['class'] or 'has not picked a class'}"
        return
    place = (
        f"at {hero['at']}, HP {hero['hp']}" if hero["at"] else f"dead at {hero['corpse']} till round {hero['revives']}"
    )
    soul = f"corrupt {hero['corruption']} on {hero['corruption_on'] or 'nothing yet'}" if hero["corruption"] else "holy"
    dice = " ".join(f"{stat} {high}+{low}" for stat, (high, low) in hero["dice"].items())
    yield f"p{seat} {hero['class']}, {soul}, {place}, {dice}, faith {hero['faith']}, demon {hero['demon']}"
    angel, demon = game.state.heroes[seat].hand_size
    notes = [
        f"cards: {', '.join(hero['cards']) or 'none'}" if shows_hand else f"cards: {angel} angel, {demon} demon",
        f"essence {hero['essence']}",
        *(f"{shape} {count}" for shape, count in hero["offerings"].items() if count),
        *(f"{skill} ready in {rounds}" for skill, rounds in hero["cooldowns"].items()),
        *([f"visited {', '.join(hero['visited'])}"] if "visited" in hero else []),
        *(flag.replace("_", " ") for flag in _FLAGS if hero[flag]),
        *([f"traded with {_seats(hero['traded'])}"] if hero["traded"] else []),
    ]
    yield "   " + "; ".join(notes)


def _seats(seats: list[int]) -> str:
    return ", ".join(f"p{seat}" for seat in seats)
