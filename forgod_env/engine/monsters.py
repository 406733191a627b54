"""The monster phase."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.board import hero_at
from forgod_env.engine.cards import complete_by_themselves, reacting
from forgod_env.engine.chance import Purpose, roll
from forgod_env.engine.choices import bit, has
from forgod_env.engine.corruption import raise_die
from forgod_env.engine.damage import after_stance, strain_clone, wound
from forgod_env.engine.endings import is_over
from forgod_env.engine.entering import push_neighbours
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import is_alive, is_corrupt, offering_count
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import FAR, AbilityRules, MonsterRules, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.limits import DIE_FACES, MONSTER_DICE
from forgod_env.names import SHAPES, Ability, Occasion, Trigger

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


@compiled
def heroes_beside(game: GameState, rules: Rules, lair: int) -> int:
    count = 0
    for seat in range(game.players):
        count += 1 if rules.board.distance[lair, game.heroes[seat].tile] == 1 else 0
    return count


@compiled
def is_occasion(game: GameState, rules: Rules, monster: int, use: AbilityRules, total: int) -> bool:
    occasion, sheet = use.occasion, rules.monsters[monster]
    if occasion == Occasion.AT_LEAST or occasion == Occasion.AT_MOST:
        return total >= use.threshold if occasion == Occasion.AT_LEAST else total <= use.threshold
    if occasion == Occasion.EXACTLY:
        return total == use.threshold
    if occasion == Occasion.EVEN or occasion == Occasion.ODD:
        return (total % 2 == 0) == (occasion == Occasion.EVEN)
    if occasion == Occasion.ALONE or occasion == Occasion.CROWDED:
        beside = heroes_beside(game, rules, sheet.lair)
        return beside == 0 if occasion == Occasion.ALONE else beside > 1
    return occasion == Occasion.ALWAYS or bool(2 * game.monster_hp[monster] <= sheet.hp)


@compiled
def abilities_used(game: GameState, rules: Rules, monster: int, total: int) -> int:
    """The abilities whose occasion has come as the monster begins to act, as bits."""
    sheet, used = rules.monsters[monster], 0
    able = int(sheet.able)
    while able:
        ability, able = lowest(able), able & able - 1
        used |= bit(is_occasion(game, rules, monster, sheet.abilities[ability], total), ability)
    return used


@compiled
def amount_of(monster: MonsterRules, used: int, ability: int) -> int:
    return int(monster.abilities[ability].amount) if has(used, ability) else 0


@compiled
def take_effect(game: GameState, rules: Rules, log: Log, monster: int, used: int) -> None:
    """Use the abilities that do not belong to the attack."""
    sheet, hp = rules.monsters[monster], int(game.monster_hp[monster])
    if has(used, Ability.PUSH):
        push_neighbours(game, rules, log, sheet.lair)
    lacking = max(0, sheet.hp - hp)
    regained = lacking * amount_of(sheet, used, Ability.REGENERATE)
    hp += regained if sheet.overheals else min(regained, lacking)
    game.monster_hp[monster] = max(hp, min(int(sheet.hp), hp + amount_of(sheet, used, Ability.HEAL)))
    if has(used, Ability.WARD):
        game.meteor_barred_round = game.round_number + 1
    if has(used, Ability.HARDEN):
        game.immune_round[monster] = game.round_number + 1


@compiled
def prey_at(game: GameState, tile: int, used: int) -> int:
    """The seat on the tile that a monster may attack, or `NONE`."""
    seat = hero_at(game, tile)
    if seat == NONE or seat == game.sword.holder or game.heroes[seat].stealthed:
        return NONE
    return NONE if has(used, Ability.SPARE_CORRUPT if is_corrupt(game.heroes[seat]) else Ability.SPARE_HOLY) else seat


@compiled
def maul_clones(game: GameState, rules: Rules, log: Log, monster: MonsterRules, total: int) -> None:
    for number in range(monster.numbered_count):
        found = False
        for owner in range(game.players):
            if game.heroes[owner].clone == monster.numbered[number]:
                strain_clone(game, rules, log, owner, total)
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
def afflict(game: GameState, rules: Rules, log: Log, seat: int, monster: MonsterRules, used: int) -> None:
    """Use the abilities that befall a hero whom the attack hurts. A robber takes the shape that it has most of."""
    hero = game.heroes[seat]
    hero.bound |= has(used, Ability.BIND)
    hero.essence = max(0, hero.essence - amount_of(monster, used, Ability.DRAIN))
    for _ in range(min(amount_of(monster, used, Ability.ROB), offering_count(hero))):
        most = 0
        for shape in range(SHAPES):
            most = shape if hero.offerings[shape] > hero.offerings[most] else most
        hero.offerings[most] -= 1
    raise_die(game, rules, log, seat, hero.corruption + amount_of(monster, used, Ability.CORRUPT))


@compiled
def maul_hero(game: GameState, rules: Rules, log: Log, seat: int, monster: int, blow: int, used: int) -> None:
    damage = after_stance(game.heroes[seat], rules, blow)
    is_borne = damage < game.heroes[seat].hp
    due = reacting(game, rules, seat, Trigger.MAULED, NONE, monster) if is_borne else 0
    report(log, Event.MAULED, seat, monster, damage)
    wound(game, rules, log, seat, damage, NONE, monster)
    if damage > 0 and is_alive(game.heroes[seat]):
        afflict(game, rules, log, seat, rules.monsters[monster], used)
    complete_by_themselves(game, rules, log, seat, due)


@compiled
def maul(game: GameState, rules: Rules, log: Log, monster: int, total: int, used: int) -> None:
    """Attack the hero on the tile that the sum gives, or else the first that it may, or with `attack_all` each."""
    sheet, has_attacked = rules.monsters[monster], False
    blow, hits_all = total + amount_of(sheet, used, Ability.RAGE), has(used, Ability.ATTACK_ALL)
    for attempt in range(0 if hits_all else -1, sheet.numbered_count):
        seat = prey_at(game, sheet.numbered[total % sheet.numbered_count if attempt < 0 else attempt], used)
        if seat != NONE and (hits_all or not has_attacked):
            maul_hero(game, rules, log, seat, monster, blow, used)
            has_attacked = True
    if not has_attacked:
        maul_clones(game, rules, log, sheet, blow)


@compiled
def monster_phase(game: GameState, rules: Rules, log: Log) -> None:
    dice = roll_monster_dice(game)
    for monster in range(rules.monster_slots):
        sheet = rules.monsters[monster]
        total = monster_sum(sheet, dice)
        if game.monster_hp[monster] == 0:
            if total >= sheet.revives_at and sheet.lair != NOWHERE:
                game.monster_hp[monster] = sheet.hp
                report(log, Event.MONSTER_REVIVES, NONE, monster, total)
            continue
        used = abilities_used(game, rules, monster, total)
        if used:
            report(log, Event.MONSTER_EFFECT, NONE, monster, total)
            take_effect(game, rules, log, monster, used)
        if is_over(game):
            return
        if sheet.numbered_count > 0 and has_visitors(game, rules, sheet.lair):
            maul(game, rules, log, monster, total, used)
