"""Each hero's sheet, one under another."""

from collections import Counter
from collections.abc import Iterator

from forgod_env.names import Stat
from forgod_env.render.picture import symbols
from forgod_env.render.picture.canvas import Box, Canvas, text_width, wrapped
from forgod_env.render.picture.palette import DEMON, INK, LINE, PANEL, SEATS, SOFT
from forgod_env.render.scene import HeroInScene, Scene, Sheet
from forgod_env.render.titles import title

_GAP, _MARGIN, _LINE, _SIZE = 6, 10, 15, 12
#: The height of a sheet without its notes.
_HEAD = 70
_BAR_WIDTH = 70


def draw_sheets(canvas: Canvas, box: Box, scene: Scene) -> None:
    """The lines for notes are shared evenly, so that a video keeps still, unless a sheet needs more than its share."""
    width, players = box.right - box.left - 2 * _MARGIN, len(scene.heroes)
    notes = [list(_notes(scene, seat, width)) for seat in range(players)]
    room = (box.bottom - box.top + _GAP - players * (_HEAD + _GAP)) // _LINE
    while sum(map(len, notes)) < room:
        min(notes, key=len).append("")
    while sum(map(len, notes)) > room:
        longest = max(notes, key=len)
        longest[-2:] = [f"{longest[-2].rstrip(',')}…"]
    top = box.top
    for seat, lines in enumerate(notes):
        bottom = top + _HEAD + len(lines) * _LINE
        _draw_sheet(canvas, Box(box.left, top, box.right, bottom), scene, seat, lines)
        top = bottom + _GAP


def _draw_sheet(canvas: Canvas, box: Box, scene: Scene, seat: int, notes: list[str]) -> None:
    sheet, stands_out = scene.heroes[seat].sheet, seat == scene.to_act or seat in scene.winners
    canvas.pen.rounded_rectangle(box, 6, PANEL, SEATS[seat] if stands_out else LINE, 2 if stands_out else 1)
    left, y = box.left + _MARGIN, box.top + 19
    canvas.stamp(symbols.hero(sheet.hero_class, seat, corrupt=sheet.corruption > 0), (left + 11, y), 11)
    name = f"p{seat} {title(sheet.hero_class) if sheet.hero_class else 'has no class yet'}"
    end = canvas.write(name, (left + 28, y), 15, INK, bold=True)
    if sheet.max_hp == 0:  # Not yet dealt.
        return
    canvas.write(f"level {sheet.level}", (end + 6, y + 1), _SIZE, SOFT)
    _draw_health(canvas, box.right - _MARGIN, y, sheet, SEATS[seat])

    y += _LINE + 8
    stats = zip(Stat, sheet.stats, strict=True)
    canvas.write("   ".join(f"{title(stat)} {total}" for stat, total in stats), (left, y), _SIZE, INK)
    soul = f"Corrupt {sheet.corruption}" if sheet.corruption else "Holy"
    soul += f" on {title(sheet.corruption_on)}" if sheet.corruption_on else ""
    colour = DEMON if sheet.corruption else SOFT
    canvas.write(soul, (box.right - _MARGIN - text_width(soul, _SIZE), y), _SIZE, colour)

    y += _LINE
    x = canvas.write(f"Faith {sheet.faith}   Demon {sheet.demon}   Essence {sheet.essence}", (left, y), _SIZE, INK)
    for shape, count in zip(symbols.OFFERINGS, sheet.offerings, strict=True):
        canvas.stamp(shape, (x + 14, y), 4.5)
        x = canvas.write(str(count), (x + 21, y), _SIZE, INK)
    for number, line in enumerate(notes, start=1):
        canvas.write(line, (left, y + number * _LINE), _SIZE, SOFT)


def _draw_health(canvas: Canvas, right: int, y: int, sheet: Sheet, colour: str) -> None:
    text = f"HP {sheet.hp}/{sheet.max_hp}" if sheet.hp else f"Dead until round {sheet.revives}"
    if sheet.hp:
        left = right - _BAR_WIDTH
        canvas.pen.rectangle((left, y - 4, right, y + 4), LINE)
        canvas.pen.rectangle((left, y - 4, left + _BAR_WIDTH * min(1, sheet.hp / sheet.max_hp), y + 4), colour)
        right = left - 6
    canvas.write(text, (right - text_width(text, _SIZE), y), _SIZE, INK if sheet.hp else DEMON)


def _notes(scene: Scene, seat: int, width: int) -> Iterator[str]:
    hero = scene.heroes[seat]
    if hero.sheet.max_hp == 0:
        return
    first, *rest = _cards(hero)
    yield from wrapped([f"Cards: {first}", *rest], _SIZE, width)
    states = [
        *(["Holds the sword"] if seat == scene.sword_holder else []),
        *("Knows where the sword is" if word == "knows_sword" else title(word) for word in hero.sheet.conditions),
        *(f"{title(skill)} ready in {rounds}" for skill, rounds in hero.sheet.cooldowns if rounds),
    ]
    yield from wrapped(states, _SIZE, width)
    if sites := [site.replace("_", " ") for site in hero.sheet.visited]:
        yield from wrapped([f"Visited: {sites[0]}", *sites[1:]], _SIZE, width)


def _cards(hero: HeroInScene) -> list[str]:
    if hero.hand is None:
        return ["{} angel, {} demon".format(*hero.sheet.hand_size)]
    return [card + (f" x{count}" if count > 1 else "") for card, count in Counter(hero.hand).items()] or ["none"]
