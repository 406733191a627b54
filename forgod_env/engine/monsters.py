"""The monster phase."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.board import hero_at
from forgod_env.engine.chance import Purpose, roll
from forgod_env.engine.damage import after_stance, strain_clone, wound
from forgod_env.engine.endings import is_over
from forgod_env.engine.entering import push_neighbours
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import is_corrupt
from forgod_env.engine.rules import FAR, MonsterRules, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.limits import DIE_FACES, MONSTER_DICE
from forgod_env.names import MONSTERS, Monster

# The six dice travel as one integer, with four bits to each, since compiled code allocates no arrays.
BITS = 4
NIBBLE = 2**BITS - 1


@compiled
def roll_monster_dice(game: GameState) -> int:
    """The dice in ascending order, the lowest in the lowest bits."""
    counts = 0
    for index in range(MONSTER_DICE):
        counts += 1 << BITS * roll(game, Purpose.MONSTERS, 0, index)
    dice = 0
    for face in range(DIE_FACES, 0, -1):
        for _ in range(counts >> BITS * face & NIBBLE):
            dice = dice << BITS | face
    return dice


@inlined
def monster_sum(monster: MonsterRules, dice: int) -> int:
    total = 0
    for position in range(MONSTER_DICE):
        total += int(monster.dice[position]) * (dice >> BITS * position & NIBBLE)
    return total


@inlined
def has_effect(rules: Rules, monster: int, total: int) -> bool:
    if not rules.monsters[monster].effect:
        return False
    if monster == Monster.TROLL:
        return total % 2 == 0
    if monster == Monster.GOLEM:
        return total == rules.monsters[monster].effect_at
    return monster != Monster.BALROG and total >= rules.monsters[monster].effect_at


@compiled
def heal_hydra(game: GameState, rules: Rules) -> None:
    lacking = max(0, rules.monsters[Monster.HYDRA].hp - game.monster_hp[Monster.HYDRA])
    healed = lacking * rules.hydra_multiplier
    game.monster_hp[Monster.HYDRA] += healed if rules.hydra_overheals else min(healed, lacking)


@compiled
def take_effect(game: GameState, rules: Rules, log: Log, monster: int) -> None:
    """The Grindylow's and the Troll's effects belong to their attacks."""
    if monster == Monster.HARPY:
        push_neighbours(game, rules, log, rules.monsters[monster].lair)
    elif monster == Monster.LICH:
        game.meteor_barred_round = game.round_number + 1
    elif monster == Monster.HYDRA:
        heal_hydra(game, rules)
    elif monster == Monster.GOLEM:
        game.golem_immune_round = game.round_number + 1


@inlined
def prey_at(game: GameState, tile: int, spares_corrupt: bool) -> int:
    """The seat on the tile that a monster may attack, or `NONE`."""
    seat = hero_at(game, tile)
    if seat == NONE or seat == game.sword.holder or game.heroes[seat].stealthed:
        return NONE
    return NONE if spares_corrupt and is_corrupt(game.heroes[seat]) else seat


@inlined
def choose_prey(game: GameState, monster: MonsterRules, total: int, spares_corrupt: bool) -> int:
    seat = prey_at(game, monster.numbered[total % monster.numbered_count], spares_corrupt)
    for number in range(monster.numbered_count):
        if seat == NONE:
            seat = prey_at(game, monster.numbered[number], spares_corrupt)
    return seat


@compiled
def maul_clones(game: GameState, log: Log, monster: MonsterRules, total: int) -> None:
    for number in range(monster.numbered_count):
        found = False
        for owner in range(game.players):
            if game.heroes[owner].clone == monster.numbered[number]:
                strain_clone(game, log, owner, total)
                found = True
        if found:
            return


@inlined
def has_visitors(game: GameState, rules: Rules, lair: int) -> bool:
    """Whether a hero or clone stands beside the lair. Mostly none does, and this is the quick way to tell."""
    distance, nearest = rules.board.distance[lair], FAR
    for seat in range(game.players):
        nearest = min(nearest, distance[game.heroes[seat].tile], distance[game.heroes[seat].clone])
    return nearest == 1


@compiled
def maul(game: GameState, rules: Rules, log: Log, monster: int, total: int) -> None:
    effect = has_effect(rules, monster, total)
    seat = choose_prey(game, rules.monsters[monster], total, monster == Monster.TROLL and effect)
    if seat == NONE:
        maul_clones(game, log, rules.monsters[monster], total)
        return
    damage = after_stance(game.heroes[seat], total)
    if monster == Monster.GRINDYLOW and effect and damage > 0:
        game.heroes[seat].bound = True
    report(log, Event.MAULED, seat, monster, damage)
    wound(game, rules, log, seat, damage, NONE)


@compiled
def monster_phase(game: GameState, rules: Rules, log: Log) -> None:
    dice = roll_monster_dice(game)
    for monster in range(MONSTERS):
        sheet = rules.monsters[monster]
        total = monster_sum(sheet, dice)
        if game.monster_hp[monster] == 0:
            if total >= sheet.revives_at and sheet.lair != NOWHERE:
                game.monster_hp[monster] = sheet.hp
                report(log, Event.MONSTER_REVIVES, NONE, monster, total)
            continue
        if has_effect(rules, monster, total):
            report(log, Event.MONSTER_EFFECT, NONE, monster, total)
            take_effect(game, rules, log, monster)
        if is_over(game):
            return
        if sheet.numbered_count > 0 and has_visitors(game, rules, sheet.lair):
            maul(game, rules, log, monster, total)
