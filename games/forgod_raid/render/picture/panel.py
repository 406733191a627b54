"""The clock, and the frames of the boss and the party."""

from math import ceil

from forgod_core.canvas import HEIGHT, HOSTILE, SOFT, WIDTH, Canvas
from forgod_raid.engine.players import MAX_ENERGY
from forgod_raid.engine.state import Fight, Player
from forgod_raid.names import NONE, Outcome
from forgod_raid.render.looks import SEAT_COLOURS, clock, role_of
from forgod_raid.ruleset import Boss

_LEFT, _WIDTH = HEIGHT + 6, WIDTH - HEIGHT - 20
_ENERGY = "#8f9dff"


def draw_panel(canvas: Canvas, fight: Fight, boss: Boss) -> None:
    share, phase = max(0, fight.health / fight.max_health), list(boss.file.phases)[fight.phase]
    canvas.text(_LEFT + 26j, boss.name, size=17)
    canvas.bar(_LEFT + 44j, _WIDTH + 18j, share, HOSTILE)
    canvas.text(_LEFT + _WIDTH / 2 + 53j, f"{share:.1%}", anchor="mm")
    canvas.text(_LEFT + 77j, f"{clock(fight.tick - fight.start)}  Phase {fight.phase + 1}, {phase}", SOFT)
    for slot in range(fight.boss_count):
        enemy = fight.enemies[slot]
        state = "is slain" if not enemy.alive else "" if enemy.leader == NONE else f"is on p{enemy.leader}"
        canvas.text(complex(_LEFT, 97 + 18 * slot), f"{boss.encounter.kinds[enemy.kind]} {state}", SOFT)
    for seat, player in enumerate(fight.players):
        _draw_frame(canvas, complex(_LEFT, 175 + 64 * seat), seat, player)
    if fight.outcome != Outcome.UNDER_WAY:
        canvas.text(_LEFT + 450j, Outcome(fight.outcome).word.capitalize(), size=22)


def _draw_frame(canvas: Canvas, corner: complex, seat: int, player: Player) -> None:
    kit, colour = player.kit, SEAT_COLOURS[seat]
    notes = {
        "down": player.health <= 0,
        f"reviving p{player.patient}": player.patient != NONE,
        f"debuffs: {player.debuff_count}": player.debuff_count > 0,
    }
    canvas.text(corner, f"p{seat} {role_of(kit.tank, kit.dps, kit.support)}", colour, 14)
    canvas.text(corner + _WIDTH, ", ".join(note for note, holds in notes.items() if holds), SOFT, anchor="rm")
    canvas.bar(corner + 12j, _WIDTH + 16j, player.health / kit.health, colour)
    shield = f" + {ceil(player.shield)}" if player.shield > 0 else ""
    canvas.text(corner + _WIDTH / 2 + 20j, f"{ceil(player.health)}{shield}", anchor="mm")
    canvas.bar(corner + 31j, _WIDTH + 4j, player.energy / MAX_ENERGY, _ENERGY)
