"""Fighting from where the hero stands."""

from math import inf

from forgod_agents.bots.blows import RANGED, damage_of, struck_by
from forgod_agents.bots.hand import wants_sword
from forgod_agents.bots.hunting import monster_hit_worth
from forgod_agents.bots.mind import Mind, would_end
from forgod_agents.bots.rivals import hero_hit_worth, threat_of, withholds_sword
from forgod_agents.bots.travel import is_safe
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER, LANDINGS, SKILL, VERB, Action
from forgod_env.engine.attack import attack_damage
from forgod_env.engine.choices import is_legal
from forgod_env.engine.heroes import active, power, rival_seat, stat
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.skills.rogue import backstab_reaches
from forgod_env.engine.skills.warrior import can_land
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.targets import is_truce, nameable
from forgod_env.names import HeroClass, Side, Skill, Stat, Terrain

#: A small cost that is added to each blow's cost in INT, so that the free basic attack comes first.
EFFORT = 0.25
#: The skill of each class that stays ready for a later blow.
READYING = (Action.POWER_STRIKE.value, Action.POISON.value, Action.ENHANCE.value)
#: The worth of throwing a threatening rival back by one tile, and of hitting its clone, as shares of killing it.
SETBACK = 0.1
CLONE_SHARE = 0.5


@compiled
def clone_hit_worth(game: GameState, rules: Rules, mind: Mind, seat: int, damage: int) -> float:
    """A clone matters only by the temple, where it spares its owner the walk with the sword."""
    owner = game.heroes[seat]
    matters = damage >= power(owner, rules, Skill.CLONE) and rules.board.distance[owner.clone, rules.board.temple] <= 1
    return CLONE_SHARE * mind.script.intercept * threat_of(game, mind, seat) if matters else 0.0


@compiled
def blow_worth(game: GameState, rules: Rules, mind: Mind, struck: int, damage: int) -> float:
    worth = 0.0
    while struck:
        target, struck = lowest(struck), struck & struck - 1
        if target < FIRST_MONSTER:
            worth += hero_hit_worth(game, rules, mind, rival_seat(game, target), damage)
        elif target < FIRST_CLONE:
            worth += monster_hit_worth(game, rules, mind, target - FIRST_MONSTER, damage)
        else:
            worth += clone_hit_worth(game, rules, mind, rival_seat(game, target - FIRST_CLONE), damage)
    return worth


@compiled
def backfires(game: GameState, rules: Rules, move: int) -> bool:
    """Whether Charge or Backstab leads onto a tile to keep off, or Burst may push the sword onto the temple."""
    hero, board = active(game), rules.board
    if VERB[move] == Action.CHARGE:
        return not is_safe(game, rules, board.neighbour[hero.tile, move - Action.CHARGE])
    if VERB[move] == Action.BACKSTAB:
        direction = move - Action.BACKSTAB
        return not is_safe(game, rules, board.neighbour[backstab_reaches(game, rules, direction), direction])
    pushes = move == Action.BURST and hero.readied and game.sword.holder != NONE and not is_truce(game, rules)
    return pushes and board.distance[game.heroes[game.sword.holder].tile, board.temple] == 1


@compiled
def charge_target(game: GameState, rules: Rules, direction: int) -> int:
    """One target, as a bit, that a Charge brings within reach of a basic attack that is still to be made."""
    origin = active(game).tile
    if game.turn.attacks >= rules.attack_limit:
        return 0
    tile = rules.board.neighbour[origin, direction]
    gained = nameable(game, rules, tile, 1, 1) & ~nameable(game, rules, origin, 1, 1)
    return gained & -gained


@compiled
def landing_worth(game: GameState, rules: Rules, mind: Mind, seat: int, landing: int) -> float:
    """The worth of throwing that hero there. A sword holder who lands on the temple ends the game and wins ties."""
    board, holds = rules.board, game.sword.holder == seat
    tile = board.landing[active(game).tile, landing]
    if holds and tile == board.temple:
        return inf if would_end(game, rules, mind, Side.DEMON, -1) else -inf
    setback = int(board.distance[tile, board.temple]) - int(board.distance[game.heroes[seat].tile, board.temple])
    worth = SETBACK * setback * mind.script.intercept * threat_of(game, mind, seat) if holds else 0.0
    if not holds and withholds_sword(game, rules, mind, seat):
        worth += mind.script.sword
    if board.terrain[tile] == Terrain.MOUNTAIN:
        worth += hero_hit_worth(game, rules, mind, seat, power(active(game), rules, Skill.THROW))
    return worth


@compiled
def best_landing(game: GameState, rules: Rules, mind: Mind, seat: int) -> int:
    """The landing that is worth most, for a hero who can be thrown."""
    best, most = NONE, -inf
    for landing in range(len(LANDINGS)):
        if can_land(game, rules, seat, landing):
            worth = landing_worth(game, rules, mind, seat, landing)
            if best == NONE or worth > most:
                best, most = landing, worth
    return best


@compiled
def move_worth(game: GameState, rules: Rules, mind: Mind, move: int) -> float:
    """The worth of a legal attack or skill, by the harm that it does or leads to."""
    if VERB[move] == Action.THROW:
        seat = rival_seat(game, move - Action.THROW)
        return landing_worth(game, rules, mind, seat, best_landing(game, rules, mind, seat))
    if VERB[move] == Action.CHARGE:
        struck, damage = charge_target(game, rules, move - Action.CHARGE), attack_damage(active(game), rules)
    else:
        struck, damage = struck_by(game, rules, move), damage_of(game, rules, move)
    return 0.0 if struck == 0 or backfires(game, rules, move) else blow_worth(game, rules, mind, struck, damage)


@compiled
def strengthened(game: GameState, rules: Rules, mind: Mind, blow: int) -> int:
    """The skill that readies the blow, if there is INT for both, or else the blow."""
    hero = active(game)
    readying = READYING[hero.hero_class]
    if hero.hero_class == HeroClass.MAGE:
        both = rules.skills[Skill.ENHANCE].cost + rules.skills[Skill.METEOR].cost
        gains = VERB[blow] == Action.METEOR and game.turn.spent + both <= stat(hero, Stat.INT)
    else:
        gains = VERB[blow] == Action.ATTACK
    return readying if gains and mind.script.skills[SKILL[readying]] > 0 and is_legal(game, readying) else blow


@compiled
def fight(game: GameState, rules: Rules, mind: Mind) -> int:
    """The attack or skill with the most worth for the INT that it costs, or `NONE`."""
    hero, script = active(game), mind.script
    least = script.hiding if hero.stealthed and wants_sword(game, rules, mind) else 0.0
    is_on_watch = mind.alarmed and not is_truce(game, rules)
    best, most = NONE, 0.0
    for index in range(game.legal_count):
        move = int(game.legal[index])
        skill = SKILL[move]
        liking = 1.0 if skill == NONE else script.skills[skill]
        if Action.ATTACK <= VERB[move] < Action.TRAIN and liking > 0:
            worth = liking * move_worth(game, rules, mind, move)
            is_reserved = is_on_watch and skill == RANGED[hero.hero_class] and worth < script.reserve
            rate = worth / (EFFORT + (0 if skill == NONE else rules.skills[skill].cost))
            if rate > most and worth > least and not is_reserved:
                best, most = move, rate
    return NONE if best == NONE else strengthened(game, rules, mind, best)


@compiled
def choose_cut(game: GameState, mind: Mind) -> int:
    """The answer after a Charge: the skill that it likes best, for the wait that is left."""
    best, most = int(game.legal[0]), 0.0
    for index in range(game.legal_count):
        skill = Skill.POWER_STRIKE + int(game.legal[index]) - Action.CUT
        worth = mind.script.skills[skill] / cooldown(game, active(game), skill)
        if worth > most:
            best, most = int(game.legal[index]), worth
    return best
