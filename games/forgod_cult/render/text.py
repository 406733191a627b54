"""A position as plain text, for the render mode `ansi` and for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from forgod_cult.engine.goods import FULL
from forgod_cult.game import Game
from forgod_cult.names import Phase
from forgod_cult.render.followers import introduce
from forgod_cult.render.scene import ENDINGS, Member, Room, Scene
from forgod_cult.render.words import amounts, cost, counted, describe, goods, spelled, title
from forgod_cult.ruleset.catalogue import LASTING

_BAR = 10
_METERS = ("faith", "hygiene")


def render_text(game: Game, full: bool = False) -> str:
    scene = Scene(game, full)
    home = [home_lines(scene), follower_lines(scene), holding_lines(scene)]
    parts = [crusade_lines(scene), room_lines(scene), *home] if scene.is_away else home
    ending = [ENDINGS[game.outcome]] if game.is_over else []
    return "\n\n".join("\n".join(part) for part in ([scene.headline], *parts, ending) if part)


def table(rows: Iterable[Sequence[str]]) -> list[str]:
    """Columns that line up, however wide their characters are."""
    rows = list(rows)
    widths = [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]


def bar(amount: int, most: int) -> str:
    filled = max(round(_BAR * amount / most), int(amount > 0))
    return "█" * filled + "░" * (_BAR - filled)


def home_lines(scene: Scene) -> list[str]:
    """The meters, the stock, and who works at what."""
    stock, members = scene.stock, scene.members
    meters = "   ".join(f"{spelled(meter)} {bar(stock[meter], FULL)} {stock[meter]}" for meter in _METERS)
    beds = counted(scene.state.beds, "bed")
    lines = [f"{meters}   {counted(len(members), 'follower')}, {beds}, {counted(stock['meals'], 'meal')}"]
    resources = {good: amount for good, amount in stock.items() if good not in (*_METERS, "meals")}
    rows = [("Stock", amounts(resources) or "nothing"), *_rosters(scene)]
    heading = [f"The cult as you left it {scene.last_seen}"] if scene.is_away and not scene.is_full else []
    return [*heading, *lines, *table(rows)]


def _rosters(scene: Scene) -> Iterator[tuple[str, str]]:
    def names(members: Iterable[Member]) -> str:
        return ", ".join(each.name + (f" ({', '.join(each.troubles)})" if each.troubles else "") for each in members)

    for job in scene.catalogue.of("jobs"):
        yield f"{title(job)} {len(scene.workers(job))}/{scene.places(job)}", names(scene.workers(job))
    for label, is_elder in (("Jobless", False), ("Elders", True)):
        if idle := names(each for each in scene.members if not each.job and each.is_elder == is_elder):
            yield label, idle


def follower_lines(scene: Scene) -> list[str]:
    return table((f"{each.slot + 1:>2}", introduce(each.number), *particulars(each)) for each in scene.members)


def particulars(member: Member) -> list[str]:
    job = "elder" if member.is_elder else f"job {title(member.job)}" if member.job else "jobless"
    talent = [f"talent {title(member.talent)}"] if member.talent else []
    return [f"age {member.age}", f"loyalty {member.loyalty}", job, *talent, *member.troubles]


def holding_lines(scene: Scene) -> list[str]:
    return table((spelled(section), ", ".join(held)) for section in LASTING if (held := scene.holdings(section)))


def crusade_lines(scene: Scene) -> list[str]:
    """The leader, and what it carries."""
    crusade, weapon, most = scene.crusade, scene.weapon.entry, scene.file.crusade.fervor
    hp = f"HP {bar(crusade.hp, crusade.max_hp)} {crusade.hp}/{crusade.max_hp}"
    rows = [
        ("Weapon", f"{title(scene.weapon)}: {scene.dealt(weapon.damage)} damage in {counted(weapon.beats, 'beat')}")
    ]
    if curse := scene.curse:
        rows.append(("Curse", f"{title(curse)}: {describe(curse, scene.game.ruleset)}, for {cost(curse) or 'nothing'}"))
    if cards := scene.holdings("tarot"):
        rows.append(("Cards", ", ".join(cards)))
    recruits = counted(crusade.recruits, "recruit") if crusade.recruits else ""
    rows.append(("Haul", ", ".join(filter(None, [amounts(goods(crusade.haul)), recruits])) or "nothing yet"))
    return [f"{scene.place}   {hp}   Fervor {crusade.fervor}/{most}", *table(rows)]


def room_lines(scene: Scene) -> list[str]:
    """The enemies in a fight, and otherwise the way ahead."""
    if scene.game.phase == Phase.FIGHT:
        return _fight_lines(scene)
    return [] if scene.game.phase == Phase.BOSS_SLAIN else map_lines(scene)


def _fight_lines(scene: Scene) -> list[str]:
    lines = table(
        (
            f"{foe.place + 1} {title(foe.item)}",
            f"{bar(foe.hp, foe.max_hp)} {foe.hp}/{foe.max_hp}",
            f"hits for {foe.blow} in {counted(foe.countdown, 'beat')}",
            "·" * (foe.countdown - 1) + "×",  # noqa: RUF001
        )
        for foe in scene.foes
    )
    wait = scene.crusade.dodge_wait
    return [*lines, f"You can dodge again in {counted(wait, 'beat')}."] if wait else lines


def map_lines(scene: Scene) -> list[str]:
    lines = table((f"Floor {floor + 1}", *map(_room, rooms)) for floor, rooms in scene.floors.items())
    unseen = scene.file.crusade.floors - scene.crusade.floor - 1 - len(lines)
    between = f"{counted(unseen, 'floor')} out of sight, and " if unseen > 0 else ""
    return [*lines, f"{'Then' if lines else 'Next'}: {between}{scene.boss_of(scene.region)}"]


def _room(room: Room) -> str:
    if not room.is_reachable:
        return f"{room.column + 1} ({room.kind.word})"
    exits = f" → {','.join(str(door + 1) for door in room.exits)}" if room.exits else ""
    return f"{room.column + 1} {room.kind.word}{exits}"
