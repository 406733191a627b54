"""The picture of `rgb_array`: the cult on the left, and on the right its works, the map or a fight."""

from textwrap import wrap

import numpy as np
from numpy.typing import NDArray

from forgod_core.canvas import HEIGHT, HOSTILE, INK, NIGHT, SOFT, TROUGH, WIDTH, Canvas
from forgod_cult.engine.goods import FULL
from forgod_cult.game import Game
from forgod_cult.names import RESOURCES, Phase, RoomKind
from forgod_cult.render.followers import ANIMALS, animal_of
from forgod_cult.render.scene import ENDINGS, Foe, Member, Scene
from forgod_cult.render.words import GOOD_NAMES, amounts, counted, goods, spelled, title
from forgod_cult.ruleset.catalogue import LASTING

_LEFT, _RIGHT, _PANEL = 14, 374, 332
_GOLD, _GREEN, _BLUE, _VIOLET = "#f5c84e", "#5fdcae", "#6cc4f5", "#c49bff"
_ROOMS = {RoomKind.COMBAT: "#f07f72", RoomKind.RESOURCE: _GREEN, RoomKind.SHOP: _GOLD, RoomKind.EVENT: _VIOLET}
_TROUBLES = {"hungry": _GOLD, "sick": _GREEN, "dissenting": HOSTILE}
#: Each animal's fur, and the height of its ears.
_FURS = ("#b9bcc4", "#d9b98c", "#a9805e", "#c2a79a", "#e8914d", "#9d9078", "#efe3cf")
_LOOKS = dict(zip(ANIMALS, zip(_FURS, (15, 26, 13, 15, 21, 14, 17), strict=True), strict=True))
#: The beats of a fight's timeline. A later blow is drawn at its end.
_BEATS = 10


def draw(game: Game, full: bool) -> NDArray[np.uint8]:
    canvas, scene = Canvas(), Scene(game, full)
    canvas.text(_LEFT + 20j, scene.headline, size=16)
    canvas.bar(_LEFT + 36j, WIDTH - 2 * _LEFT + 3j, scene.state.day / scene.file.clock.days, SOFT)
    canvas.line([_RIGHT - 14 + 52j, complex(_RIGHT - 14, HEIGHT - 12)], TROUGH)
    _draw_cult(canvas, scene)
    if scene.is_away:
        _draw_leader(canvas, scene)
        (_draw_fight if game.phase == Phase.FIGHT else _draw_map)(canvas, scene)
    else:
        _draw_works(canvas, scene)
    if game.is_over:
        canvas.text(complex(_RIGHT, HEIGHT - 16), ENDINGS[game.outcome], _GOLD, 14)
    return canvas.pixels()


def _gauge(canvas: Canvas, corner: complex, width: float, label: str, share: float, colour: str) -> None:
    canvas.bar(corner, width + 18j, share, colour)
    canvas.text(corner + width / 2 + 9j, label, anchor="mm")


def _paragraph(canvas: Canvas, corner: complex, text: str, most: int) -> complex:
    """Gives the place of the next line."""
    lines = wrap(text, 54, max_lines=most, placeholder=" ...")
    for row, line in enumerate(lines):
        canvas.text(corner + 16j * row, line, SOFT)
    return corner + 16j * len(lines)


def _draw_cult(canvas: Canvas, scene: Scene) -> None:
    stock = scene.stock
    canvas.text(_LEFT + 60j, f"The cult, as seen {scene.last_seen}" if scene.days_unseen else "The cult", size=14)
    canvas.text(_LEFT + _PANEL + 60j, counted(scene.state.beds, "bed"), SOFT, anchor="rm")
    for column, (meter, colour) in enumerate((("faith", _VIOLET), ("hygiene", _BLUE))):
        shade = HOSTILE if stock[meter] < getattr(scene.file, meter).low else colour
        _gauge(canvas, _LEFT + 170 * column + 74j, 162, f"{spelled(meter)} {stock[meter]}", stock[meter] / FULL, shade)
    for index, good in enumerate(GOOD_NAMES[:RESOURCES]):
        canvas.text(complex(_LEFT + 113 * (index % 3), 108 + 17 * (index // 3)), f"{spelled(good)} {stock[good]}", SOFT)
    for member in scene.members:
        _draw_member(canvas, complex(_LEFT + 26 + 56 * (member.slot % 6), 188 + 76 * (member.slot // 6)), member)


def _draw_member(canvas: Canvas, centre: complex, member: Member) -> None:
    fur, ears = _LOOKS[animal_of(member.number)]
    for side in (-1, 1):
        canvas.polygon([centre + 11 * side - 3j, complex(9 * side, -ears) + centre, centre + side - 9j], fur)
    canvas.disc(centre, 12, fur)
    for feature in (-4.5 - 2j, 4.5 - 2j, 4j):
        canvas.disc(centre + feature, 1.6, NIGHT)
    canvas.text(centre + 15 - 8j, str(member.loyalty), _GOLD, 10)
    canvas.text(centre + 21j, member.name, INK, 10, "mm")
    work = "elder" if member.is_elder else title(member.job)[:9] if member.job else "jobless"
    label = member.troubles[-1] if member.troubles else work
    canvas.text(centre + 33j, label, _TROUBLES.get(label, SOFT), 10, "mm")


def _draw_works(canvas: Canvas, scene: Scene) -> None:
    canvas.text(_RIGHT + 60j, f"At home, with {scene.state.max_hp} HP for the next crusade", size=14)
    regions = scene.catalogue.of("regions")
    width, place = _PANEL / len(regions), _RIGHT + 120j
    for column, region in enumerate(regions):
        name = title(region)[: int(width / 7)]
        _gauge(canvas, _RIGHT + width * column + 74j, width - 4, name, scene.progress(region), HOSTILE)
    for section in LASTING:
        canvas.text(place, spelled(section), size=14)
        place = _paragraph(canvas, place + 19j, ", ".join(scene.holdings(section)) or "None yet", 3) + 14j


def _draw_leader(canvas: Canvas, scene: Scene) -> None:
    crusade, weapon, most = scene.crusade, scene.weapon.entry, scene.file.crusade.fervor
    canvas.text(_RIGHT + 60j, scene.place, size=14)
    _gauge(canvas, _RIGHT + 74j, 162, f"HP {crusade.hp}/{crusade.max_hp}", crusade.hp / crusade.max_hp, _GREEN)
    _gauge(canvas, _RIGHT + 170 + 74j, 162, f"Fervor {crusade.fervor}/{most}", crusade.fervor / max(most, 1), _VIOLET)
    arms = f"{title(scene.weapon)}: {scene.dealt(weapon.damage)} in {counted(weapon.beats, 'beat')}"
    place = _paragraph(canvas, _RIGHT + 108j, arms + (f". Curse: {title(scene.curse)}" if scene.curse else ""), 1)
    place = _paragraph(canvas, place, f"Cards: {', '.join(scene.holdings('tarot')) or 'none'}", 2)
    _paragraph(canvas, place, f"Haul: {amounts(goods(crusade.haul)) or 'nothing yet'}", 2)


def _draw_fight(canvas: Canvas, scene: Scene) -> None:
    for foe in scene.foes:
        _draw_foe(canvas, complex(_RIGHT, 200 + 76 * foe.place), foe, scene.weapon.entry.beats)
    wait = scene.crusade.dodge_wait
    dodge = f"Dodge in {counted(wait, 'beat')}" if wait else "Dodge is ready"
    canvas.text(_RIGHT + 436j, f"{dodge}. Blue beats pass during a strike.", SOFT)


def _draw_foe(canvas: Canvas, corner: complex, foe: Foe, strike: int) -> None:
    _gauge(canvas, corner, _PANEL, f"{title(foe.item)} {foe.hp}/{foe.max_hp}", foe.hp / foe.max_hp, HOSTILE)
    for beat in range(1, _BEATS + 1):
        canvas.disc(corner + 22 * beat - 11 + 38j, 4, _BLUE if beat <= strike else TROUGH)
    blow = corner + 22 * min(foe.countdown, _BEATS) - 11 + 38j
    canvas.disc(blow, 11, HOSTILE)
    canvas.text(blow, str(foe.blow), anchor="mm")
    canvas.text(corner + _PANEL + 38j, f"in {counted(foe.countdown, 'beat')}", SOFT, anchor="rm")


def _draw_map(canvas: Canvas, scene: Scene) -> None:
    shape, crusade = scene.file.crusade, scene.crusade

    def spot(floor: int, column: float) -> complex:
        """The entrance and the boss have a floor to themselves."""
        across = (column + 0.5) / shape.width if 0 <= floor < shape.floors else 0.5
        return complex(_RIGHT + 12 + (_PANEL - 28) * (floor + 1) / (shape.floors + 1), 205 + 180 * across)

    here = spot(crusade.floor, crusade.column)
    for floor, rooms in scene.floors.items():
        for room in (each for each in rooms if each.is_reachable):
            ends = [spot(floor + 1, door) for door in ([0] if floor + 1 == shape.floors else room.exits)]
            for end in [*ends, here] if floor == crusade.floor + 1 else ends:
                canvas.line([spot(floor, room.column), end], SOFT, 1.5)
    for floor in range(shape.floors):
        for column in range(shape.width):
            canvas.disc(spot(floor, column), 5, TROUGH)
        for room in scene.floors.get(floor, ()):
            canvas.disc(spot(floor, room.column), 12, _ROOMS[room.kind] if room.is_reachable else TROUGH)
            initial = room.kind.name[0]
            canvas.text(spot(floor, room.column), initial, NIGHT if room.is_reachable else SOFT, anchor="mm")
    canvas.disc(spot(shape.floors, 0), 15, HOSTILE)
    canvas.disc(here, 9, INK, _BLUE)
    if scene.game.phase != Phase.BOSS_SLAIN:
        canvas.text(_RIGHT + _PANEL + 400j, f"Boss: {scene.boss_of(scene.region)}", anchor="rm")
    for kind, colour in _ROOMS.items():
        canvas.text(_RIGHT + 84 * kind + 436j, spelled(kind.word), colour)
