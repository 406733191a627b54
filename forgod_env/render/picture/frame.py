"""The whole picture: a headline, the board, the sheets and the legend."""

from functools import lru_cache

from PIL import Image

from forgod_env.game import Game
from forgod_env.render.picture.board import Grid, draw_pieces, draw_terrain
from forgod_env.render.picture.canvas import Box, Canvas, text_width
from forgod_env.render.picture.legend import draw_legend
from forgod_env.render.picture.palette import INK, NIGHT, SOFT
from forgod_env.render.picture.sheets import draw_sheets
from forgod_env.render.scene import Scene, scene_of, tiles_of
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.content import title_of

#: Width and height, the same for every game. Video codecs want multiples of 16.
SIZE = (1088, 768)
_HEADLINE_Y, _MONSTERS_Y = 26, 682
_BOARD, _SHEETS, _LEGEND = Box(16, 48, 716, 668), Box(728, 48, 1072, 692), Box(16, 700, 1072, 768)
_EFFECTS = {"truce": "Truce", "meteor_barred": "No Meteor on monsters"}


def render_picture(game: Game, seat: int | None = None, *, reveal: bool = False) -> Image.Image:
    """What is public. With `seat`, also what that seat knows; with `reveal`, every hand and the hidden sword."""
    scene = _with_titles(scene_of(game, seat, reveal=reveal), game.ruleset)
    backdrop, grid = _backdrop(game.ruleset)
    canvas = Canvas(backdrop.copy())
    end = canvas.write(f"Round {scene.round}" if scene.round else "Set-up", (16, _HEADLINE_Y), 20, INK, bold=True)
    canvas.write(_status(scene), (end + 14, _HEADLINE_Y + 1), 15, INK)
    viewer = "Everything shown" if reveal else "What all can see" if seat is None else f"What p{seat} knows"
    aside = "  ·  ".join([*(_effect(effect, game.ruleset) for effect in scene.effects), viewer])
    canvas.write(aside, (_SHEETS.right - text_width(aside, 13), _HEADLINE_Y + 2), 13, SOFT)
    draw_pieces(canvas, grid, scene)
    monsters = "  ·  ".join(f"{lair.title} {lair.hp}/{lair.full_hp}" for lair in scene.lairs)
    size = next((size for size in range(12, 6, -1) if text_width(monsters, size) <= _BOARD.right - _BOARD.left), 6)
    canvas.write(monsters, ((_BOARD.left + _BOARD.right - text_width(monsters, size)) / 2, _MONSTERS_Y), size, INK)
    draw_sheets(canvas, _SHEETS, scene)
    return canvas.image


@lru_cache(maxsize=8)
def _backdrop(ruleset: Ruleset) -> tuple[Image.Image, Grid]:
    """All that no move changes."""
    tiles = tiles_of(Game(rules=ruleset))
    canvas, grid = Canvas(Image.new("RGB", SIZE, NIGHT)), Grid(tiles, _BOARD)
    draw_terrain(canvas, grid, tiles)
    draw_legend(canvas, _LEGEND, tiles)
    return canvas.image, grid


def _status(scene: Scene) -> str:
    if scene.ending:
        return f"The {scene.ending} ending, won by {', '.join(f'p{seat}' for seat in scene.winners)}"
    if scene.to_act is None:
        return "Stopped with no winner"
    if scene.turn is None:
        return f"p{scene.to_act} to act"
    answer = "" if scene.to_act == scene.turn else f"; p{scene.to_act} to answer"
    return f"p{scene.turn}'s turn, with {scene.heroes[scene.turn].movement} movement left{answer}"


def _effect(effect: str, ruleset: Ruleset) -> str:
    return _EFFECTS.get(effect) or f"{_lettered(effect.removesuffix('_immune'), ruleset)} immune to attacks"


def _with_titles(scene: Scene, ruleset: Ruleset) -> Scene:
    hands = (hero.hand and tuple(_lettered(card, ruleset) for card in hero.hand) for hero in scene.heroes)
    return scene._replace(
        heroes=tuple(hero._replace(hand=hand) for hero, hand in zip(scene.heroes, hands, strict=True)),
        lairs=tuple(lair._replace(title=_lettered(lair.monster, ruleset)) for lair in scene.lairs),
    )


def _lettered(word: str, ruleset: Ruleset) -> str:
    """A card's or monster's name in the font's letters, which are ASCII: or else its key, its old key or its number."""
    if (card := ruleset.cards.by_word.get(word)) is not None:
        names = card.title, title_of(word), title(card.sheet.was) if card.sheet.has("was") else f"Card {int(card)}"
    else:
        monster = ruleset.monsters.by_word[word]
        names = monster.title, title_of(word), f"M{monster.sheet.lair}"
    return next(name for name in names if name.isascii())
