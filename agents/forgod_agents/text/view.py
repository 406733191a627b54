"""The rules that a seat needs, its position and its moves."""

from collections.abc import Iterator

from forgod_agents.play.choices import Choice, choices_of
from forgod_agents.play.preview import preview_of, rehearsal_of, tried
from forgod_agents.play.questions import question_of, warning_of
from forgod_agents.play.reminders import reminders_of
from forgod_agents.play.result import reasons_for
from forgod_core.text_play import listing
from forgod_env import Game
from forgod_env.engine.actions import VERB, Action, is_go
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.names import HeroClass, Terrain
from forgod_env.render import render_text
from forgod_env.render.glossary import glossary
from forgod_env.render.scene import Scene, scene_of
from forgod_env.render.tracks import spots
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.board import Hex

_NOTATION = (
    "Moves: You make one at a time, and are asked again until you play `end`. "
    "`go` takes the steps of the cheapest way, as far as your movement lasts, and stops if you are hurt or blocked.",
    "Tiles: They are hexes, [q, r]. A row of the map has one r, which grows downwards, and the map's centre is [0, 0]. "
    "A step adds: E [1, 0], NE [1, -1], NW [0, -1], W [-1, 0], SW [-1, 1], SE [0, 1].",
    "Sheets: They give each stat as its two dice. `readied` is a Power Strike, Poison or Enhance that is not yet used.",
)


def rules_of(game: Game, seat: int) -> Iterator[str]:
    """It leaves out the classes and monsters that are not in the game, and the cards, which come with the hand."""
    ruleset, classes = game.ruleset, {game.state.heroes[each].hero_class for each in range(game.players)}
    skills = {each.word for each in HeroClass if each in classes or NONE in classes}
    monsters = {each.word for each in ruleset.monsters.kinds if each in ruleset.board.layout.lairs}
    yield f"You are p{seat}, one of {game.players} rival heroes in the board game For God."
    for word, entry in glossary(ruleset).items():
        if entry.group in ("rules", "terrain", *skills) or word in skills | monsters:
            yield f"{entry.title}: {entry.text}"
    yield from _NOTATION


def position_of(game: Game, seat: int) -> Iterator[str]:
    headline, board, *rest = render_text(game, seat).split("\n\n")
    scene = scene_of(game, seat)
    sheet = scene.heroes[seat].sheet
    yield f"You are p{seat}. {headline}"
    yield from (*board.splitlines(), *_landmarks(game.ruleset), *"\n".join(rest).splitlines())
    yield from _pieces(scene)
    if game.over:
        yield from reasons_for(game)
        return
    if sheet.hero_class:
        yield "You have level {}, STR {}, DEX {}, INT {} and at most {} HP.".format(
            sheet.level, *sheet.stats, sheet.max_hp
        )
    entries = glossary(game.ruleset)
    for number, group in enumerate(reminders_of(game) if sheet.hero_class else ()):
        if number == 0:
            yield f"{group.heading}:{'' if group.entries else ' none'}"
            for word, status in group.entries.items():
                yield f"  {word}{status and f' ({status})'}: {entries[word].text}"
        elif statuses := [f"{word} ({status})" for word, status in group.entries.items() if status]:
            yield f"{group.heading}: {', '.join(statuses)}"


def menu_of(game: Game) -> list[str]:
    rehearsal = rehearsal_of(game)
    pairs = zip(game.legal_actions(), choices_of(game), strict=True)
    notes = [(choice.move, _note(rehearsal, action, choice)) for action, choice in pairs]
    return [" ".join(filter(None, [question_of(game), warning_of(game)])), *listing(notes)]


def _landmarks(ruleset: Ruleset) -> Iterator[str]:
    layout = ruleset.board.layout
    symbols = dict(zip("".join(ruleset.board.map.split()), layout.terrain.values(), strict=True))
    yield "   ".join(f"{symbol} {it.word}" for symbol, it in sorted(symbols.items()) if it > Terrain.LAIR)
    villages = (f"{it.word} village {' '.join(str(list(at)) for at in tiles)}" for it, tiles in layout.villages.items())
    yield "; ".join([f"temple {list(layout.temple)}", f"castle {list(layout.castle)}", *villages])


def _pieces(scene: Scene) -> Iterator[str]:
    """The map shows these too, but not whose they are."""
    for seat, hero in enumerate(scene.heroes):
        pieces = [("trap", at) for at in hero.sheet.traps] + [("clone", hero.sheet.clone)]
        if placed := ", ".join(f"a {piece} at {list(at)}" for piece, at in pieces if at):
            yield f"p{seat} has {placed}."


def _note(rehearsal: Game, action: int, choice: Choice) -> str:
    if is_go(action):
        return _go_note(rehearsal, action)
    place = f"to {_tile(rehearsal, choice.tiles[0])}" if VERB[action] in (Action.STEP, Action.LAND) else ""
    return ", ".join(filter(None, [place, choice.cost, choice.note]))


def _go_note(rehearsal: Game, action: int) -> str:
    """A `Choice` tells of a person's `go`, which keeps out of harm's way. This is the rules' own."""
    after, seat = tried(rehearsal, action), rehearsal.state.to_act
    last = [each for each in after.events or () if each.event == Event.STEP][-1]
    at = spots(rehearsal.rules[0].board)[last.amount]
    assert at is not None
    left = [f"leaves {after.state.heroes[seat].movement} movement"] if after.round == rehearsal.round else []
    return ", ".join([f"to {_tile(rehearsal, at)}", *(preview_of(rehearsal, after).clauses or left)])


def _tile(game: Game, at: Hex) -> str:
    return f"{game.ruleset.board.layout.terrain[at].word} {list(at)}"
