"""Sharing out a slain monster's offerings."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.board import hero_at
from forgod_env.engine.choices import ask, bit
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import stocked
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Loot, Question
from forgod_env.names import SHAPES


@compiled
def queue_loot(loot: Loot, monster: int) -> None:
    loot.waiting[loot.waiting_count] = monster
    loot.waiting_count += 1


@compiled
def loot_options(loot: Loot) -> int:
    options = 0
    for shape in range(SHAPES):
        options |= bit(loot.offerings[shape] > 0, shape)
    return options


@compiled
def has_loot(loot: Loot) -> bool:
    return loot.waiting_count > 0 or loot_options(loot) != 0


@compiled
def open_next_loot(loot: Loot, rules: Rules) -> None:
    loot.monster = loot.waiting[0]
    loot.waiting_count -= 1
    for index in range(loot.waiting_count):
        loot.waiting[index] = loot.waiting[index + 1]
    total = 0
    for shape in range(SHAPES):
        loot.offerings[shape] = rules.monsters[loot.monster].offerings[shape]
        total += int(loot.offerings[shape])
    loot.killer_picks = total * int(rules.killer_percent) // 100
    loot.place = 0


@compiled
def next_in_rotation(game: GameState, rules: Rules) -> int:
    """Move the rotation on to a numbered tile that has a hero, and give its seat, or `NONE`."""
    loot, monster = game.loot, rules.monsters[game.loot.monster]
    for _ in range(monster.numbered_count):
        loot.place %= monster.numbered_count
        number = monster.numbered_count - 1 - loot.place if rules.loot_descends else loot.place
        seat = hero_at(game, monster.numbered[number])
        if seat != NONE:
            return seat
        loot.place += 1
    return NONE


@compiled
def share_loot(game: GameState, rules: Rules) -> None:
    """Take the sharing one stage further: open the next monster's offerings, ask for a pick, or lose the rest."""
    loot = game.loot
    if loot_options(loot) == 0:
        open_next_loot(loot, rules)
        return
    picker = game.seat if loot.killer_picks > 0 else next_in_rotation(game, rules)
    if picker != NONE:
        ask(game, picker, Question.LOOT)
    else:
        for shape in range(SHAPES):
            loot.offerings[shape] = 0


@compiled
def pick_loot(game: GameState, log: Log, shape: int) -> None:
    loot, picker = game.loot, game.heroes[game.to_act]
    loot.offerings[shape] -= 1
    picker.offerings[shape] = stocked(picker.offerings[shape], 1)
    if loot.killer_picks > 0:
        loot.killer_picks -= 1
    else:
        loot.place += 1
    report(log, Event.LOOT, game.to_act, shape, 1)
