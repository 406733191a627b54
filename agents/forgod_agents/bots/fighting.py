"""Fighting from where the hero stands.

A bot names its `quarry`, which it is after, and its `foes`, which it hits in passing, both as bits. It hits nothing
else, and a `merciful` bot kills no holy hero.
"""

from forgod_agents.bots.blows import ALL_MONSTERS, damage_of, struck_by
from forgod_agents.bots.travel import is_safe
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER, LANDINGS, SKILL, VERB, Action
from forgod_env.engine.choices import has, is_legal
from forgod_env.engine.compiler import compiled
from forgod_env.engine.damage import after_stance
from forgod_env.engine.heroes import active, is_corrupt, rival_seat, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.warrior import landing_options
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.targets import nameable
from forgod_env.names import DIRECTIONS, HeroClass, Skill, Stat, Terrain

#: How many times damage to the quarry counts, and a blow that kills.
QUARRY_WEIGHT = 8
KILL_WEIGHT = 3
#: Added to each blow's cost in INT, so that the free basic attack comes first.
EFFORT = 0.25
#: The distance at which an enemy is worth guarding against.
NEARBY = 2
#: By class: the skill that stays ready for a later blow.
READYING = (Action.POWER_STRIKE.value, Action.POISON.value, Action.ENHANCE.value)


@compiled
def blow_worth(game: GameState, struck: int, damage: int, quarry: int, merciful: bool) -> int:
    """0 for a blow that must not be dealt. A hit on a hero counts even without damage, since it may be a deed."""
    worth = 0
    for target in range(FIRST_CLONE):
        if not has(struck, target):
            continue
        if target < FIRST_MONSTER:
            victim = game.heroes[rival_seat(game, target)]
            dealt, hp = after_stance(victim, damage), int(victim.hp)
            if dealt >= hp and merciful and not is_corrupt(victim):
                return 0
            worth += 1
        else:
            dealt, hp = damage, int(game.monster_hp[target - FIRST_MONSTER])
        harm = KILL_WEIGHT * dealt if dealt >= hp else dealt
        worth += harm * (QUARRY_WEIGHT if has(quarry, target) else 1)
    return worth


@compiled
def backfires(game: GameState, rules: Rules, move: int) -> bool:
    """Whether Backstab leads onto a tile to keep off, or Burst may push the sword onto the temple."""
    hero, board = active(game), rules.board
    if VERB[move] == Action.BACKSTAB:
        direction = move - Action.BACKSTAB
        return not is_safe(game, rules, board.neighbour[board.neighbour[hero.tile, direction], direction])
    pushes = move == Action.BURST and hero.readied and game.sword.holder != NONE
    return pushes and board.distance[game.heroes[game.sword.holder].tile, board.temple] == 1


@compiled
def best_blow(game: GameState, rules: Rules, quarry: int, foes: int, merciful: bool) -> int:
    """The legal move that does the most harm for the INT that it costs, or `NONE`."""
    best, most = NONE, 0.0
    for index in range(game.legal_count):
        move = int(game.legal[index])
        struck = struck_by(game, rules, move) if Action.ATTACK <= move < Action.TRAIN else 0
        if struck == 0 or struck & ~(quarry | foes) or backfires(game, rules, move):
            continue
        cost = 0 if SKILL[move] == NONE else rules.skills[SKILL[move]].cost
        worth = blow_worth(game, struck, damage_of(game, rules, move), quarry, merciful) / (cost + EFFORT)
        if worth > most:
            best, most = move, worth
    return best


@compiled
def strengthened(game: GameState, rules: Rules, blow: int) -> int:
    """The skill that readies the blow, if there is INT for both, or else the blow."""
    hero = active(game)
    if hero.hero_class == HeroClass.MAGE:
        both = rules.skills[Skill.ENHANCE].cost + rules.skills[Skill.METEOR].cost
        gains = VERB[blow] == Action.METEOR and game.turn.spent + both <= stat(hero, Stat.INT)
    else:
        gains = VERB[blow] == Action.ATTACK
    return READYING[hero.hero_class] if gains and is_legal(game, READYING[hero.hero_class]) else blow


@compiled
def charge_at(game: GameState, rules: Rules, quarry: int) -> int:
    """A Charge that ends beside the quarry while the basic attack is unused, or `NONE`."""
    board, origin = rules.board, active(game).tile
    if game.turn.attacks >= rules.attack_limit or nameable(game, rules, origin, 1, 1) & quarry:
        return NONE
    for direction in range(DIRECTIONS):
        tile = board.neighbour[origin, direction]
        charges = is_legal(game, Action.CHARGE + direction) and is_safe(game, rules, tile)
        if charges and nameable(game, rules, tile, 1, 1) & quarry:
            return Action.CHARGE + direction
    return NONE


@compiled
def mountain_landing(game: GameState, rules: Rules, victim: int) -> int:
    """Of the mountains that the victim can be thrown onto, the landing farthest from the temple, or `NONE`."""
    board, options = rules.board, landing_options(game, rules, victim)
    best, farthest = NONE, 0
    for landing in range(len(LANDINGS)):
        tile = board.landing[active(game).tile, landing]
        distance = int(board.distance[tile, board.temple])
        if has(options, landing) and board.terrain[tile] == Terrain.MOUNTAIN and distance > farthest:
            best, farthest = landing, distance
    return best


@compiled
def throw_at(game: GameState, rules: Rules, quarry: int, merciful: bool) -> int:
    """A Throw of the quarry onto a mountain, or of the sword's holder away from the temple, or `NONE`."""
    for rival in range(game.players - 1):
        if has(quarry, rival) and is_legal(game, Action.THROW + rival):
            seat, damage = rival_seat(game, rival), stat(active(game), Stat.STR)
            hurts = mountain_landing(game, rules, seat) != NONE and blow_worth(game, 1 << rival, damage, 0, merciful)
            if hurts or seat == game.sword.holder:
                return Action.THROW + rival
    return NONE


@compiled
def choose_landing(game: GameState, rules: Rules) -> int:
    """The answer after a Throw: a mountain if there is one, and as far from the temple as can be."""
    mountain = mountain_landing(game, rules, game.prompt.hero)
    if mountain != NONE:
        return Action.LAND + mountain
    best, farthest = NONE, NONE
    for index in range(game.legal_count):
        tile = rules.board.landing[active(game).tile, game.legal[index] - Action.LAND]
        if rules.board.distance[tile, rules.board.temple] > farthest:
            best, farthest = int(game.legal[index]), int(rules.board.distance[tile, rules.board.temple])
    return best


@compiled
def fight(game: GameState, rules: Rules, quarry: int, foes: int, merciful: bool) -> int:
    """The next move of a fight, or `NONE`. Throw comes last, since it takes the quarry out of reach."""
    is_warrior = active(game).hero_class == HeroClass.WARRIOR
    charge = charge_at(game, rules, quarry) if is_warrior else NONE
    if charge != NONE:
        return charge
    blow = best_blow(game, rules, quarry, foes, merciful)
    if blow != NONE:
        return strengthened(game, rules, blow)
    return throw_at(game, rules, quarry, merciful) if is_warrior else NONE


@compiled
def wind_up(game: GameState, rules: Rules, enemies: int) -> int:
    """Spend what INT is left: on guarding against a monster or enemy nearby, then on the next blow. Then end."""
    hero = active(game)
    guard = Action.IRON_STANCE.value if hero.hero_class == HeroClass.WARRIOR else Action.STEALTH.value
    if is_legal(game, guard):
        near = nameable(game, rules, hero.tile, NEARBY, 1) & (enemies | ALL_MONSTERS)
        if near or game.sword.holder == game.seat:
            return guard
    return READYING[hero.hero_class] if is_legal(game, READYING[hero.hero_class]) else Action.END.value
