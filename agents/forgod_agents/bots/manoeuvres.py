"""Other ways to carry out an errand than walking straight there: by a clone, from a distance, or past a corpse."""

from forgod_agents.bots.blows import RANGED
from forgod_agents.bots.crowds import make_for
from forgod_agents.bots.mind import Mind
from forgod_agents.bots.travel import errand_goal, is_safe, travel, verb_of, way_left
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import ARGUMENT, Action
from forgod_env.engine.board import is_free
from forgod_env.engine.choices import is_legal
from forgod_env.engine.heroes import active, max_hp, offering_count, rival_seat, stat
from forgod_env.engine.movement import may_move, traveller
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.costs import can_use
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.names import DIRECTIONS, HeroClass, Skill, Stat, Terrain

#: A clone is left no farther than this from the temple.
ANCHORAGE = 2
#: The movement that a swap with the clone must save, at a liking of 1.
SWAP_SAVING = 9


@compiled
def is_anchorage(game: GameState, rules: Rules) -> bool:
    """Whether Clone would leave the clone by the temple, and nearer than it is. Enhanced, it would swap instead."""
    hero, to_temple = active(game), rules.board.distance[rules.board.temple]
    swaps = hero.readied and hero.clone != NOWHERE
    return not swaps and to_temple[hero.tile] <= ANCHORAGE and to_temple[hero.tile] < to_temple[hero.clone]


@compiled
def can_swap(game: GameState, rules: Rules, mind: Mind) -> bool:
    """Whether the hero could change places with its clone, after Enhance if need be, and has not set about a fight."""
    hero, likings = active(game), mind.script.skills
    if game.turn.attacks + game.turn.trainings > 0 or game.turn.skills > hero.readied:
        return False
    if hero.clone == NOWHERE or likings[Skill.CLONE] == 0 or not can_use(game, rules, Skill.CLONE):
        return False
    both = rules.skills[Skill.ENHANCE].cost + rules.skills[Skill.CLONE].cost
    can_enhance = likings[Skill.ENHANCE] > 0 and can_use(game, rules, Skill.ENHANCE)
    is_ready = hero.readied or (can_enhance and game.turn.spent + both <= stat(hero, Stat.INT))
    return is_ready and is_free(game, rules, game.seat, hero.clone)


@compiled
def swap_helps(game: GameState, rules: Rules, mind: Mind, go: int) -> bool:
    clone = active(game).clone
    way = rules.board.way[traveller(game, rules, game.seat), clone, errand_goal(game, go)]
    if way == 0 and go == Action.GO_TEMPLE:
        return True
    saving = way_left(game, rules, go) - way
    return saving * mind.script.skills[Skill.CLONE] >= SWAP_SAVING and is_safe(game, rules, clone)


@compiled
def is_in_line(rules: Rules, origin: int, mark: int, over_mountains: bool) -> bool:
    board = rules.board
    for direction in range(DIRECTIONS):
        tile = origin
        for left in range(board.distance[origin, mark] - 1, -1, -1):
            tile = int(board.neighbour[tile, direction])
            if board.distance[tile, mark] != left or (board.terrain[tile] == Terrain.MOUNTAIN and not over_mountains):
                break
            if left == 0:
                return True
    return False


@compiled
def can_shoot_from(game: GameState, rules: Rules, tile: int, mark: int) -> bool:
    """Whether the class's ranged skill reaches the mark from a tile that is not beside it."""
    hero_class, distance = active(game).hero_class, rules.board.distance[tile, mark]
    if hero_class == HeroClass.MAGE:  # Meteor needs no line, so it comes as near as Arrow needs too.
        return bool(1 < distance <= min(max(2, rules.arrow_range), rules.meteor_range))
    is_warrior = hero_class == HeroClass.WARRIOR
    is_in_range = distance > 1 and (not is_warrior or distance <= rules.wave_range)
    return is_in_range and is_in_line(rules, tile, mark, is_warrior)


@compiled
def mark_to_shoot(game: GameState, rules: Rules, mind: Mind, go: int) -> int:
    """The tile of the errand's target if that is to be shot at from a distance, or else `NOWHERE`."""
    hero = active(game)
    skill = RANGED[hero.hero_class]
    if verb_of(go) < Action.GO_MONSTER or mind.script.skills[skill] == 0 or not can_use(game, rules, skill):
        return NOWHERE
    stands_off = hero.hp <= mind.script.standoff * max_hp(hero, rules)
    if verb_of(go) == Action.GO_MONSTER:
        return int(rules.monsters[ARGUMENT[go]].lair) if stands_off else NOWHERE
    seat = rival_seat(game, go - Action.GO_RIVAL)
    escapes = game.sword.holder == seat and way_left(game, rules, go) > hero.movement
    return int(game.heroes[seat].tile) if stands_off or escapes else NOWHERE


@compiled
def take_aim(game: GameState, rules: Rules, go: int, mark: int) -> int:
    """The next step to a tile from which to shoot, or `NONE`."""
    origin = active(game).tile
    if can_shoot_from(game, rules, origin, mark):
        return NONE
    for direction in range(DIRECTIONS):
        tile = rules.board.neighbour[origin, direction]
        can_step = is_legal(game, Action.STEP + direction) and is_safe(game, rules, tile)
        if can_step and can_shoot_from(game, rules, tile, mark):
            return Action.STEP + direction
    return travel(game, rules, go, True)


@compiled
def step_to_corpse(game: GameState, rules: Rules) -> int:
    """The step onto a corpse that has offerings, or `NONE`."""
    origin = active(game).tile
    for seat in range(game.players):
        corpse = game.heroes[seat].corpse
        if rules.board.distance[origin, corpse] == 1 and offering_count(game.heroes[seat]) > 0:
            for direction in range(DIRECTIONS):
                leads_there = rules.board.neighbour[origin, direction] == corpse
                if leads_there and is_legal(game, Action.STEP + direction) and is_safe(game, rules, corpse):
                    return Action.STEP + direction
    return NONE


@compiled
def walk(game: GameState, rules: Rules, mind: Mind, go: int) -> int:
    hero, is_urgent = active(game), game.sword.holder != NONE
    anchors = hero.movement <= mind.script.anchor and mind.script.skills[Skill.CLONE] > 0 and not is_urgent
    if anchors and hero.clone == NOWHERE and is_anchorage(game, rules) and is_legal(game, Action.CLONE):
        return Action.CLONE.value
    move = NONE if is_urgent else step_to_corpse(game, rules)
    if move != NONE:
        return move
    mark = mark_to_shoot(game, rules, mind, go)
    return make_for(game, rules, go) if mark == NOWHERE else take_aim(game, rules, go, mark)


@compiled
def pursue(game: GameState, rules: Rules, mind: Mind, go: int) -> int:
    """The next move on the errand, or `NONE` if the hero has arrived or gets no further this turn."""
    move = walk(game, rules, mind, go) if may_move(game, rules) else NONE
    if move == NONE and can_swap(game, rules, mind) and swap_helps(game, rules, mind, go):
        return Action.CLONE.value if active(game).readied else Action.ENHANCE.value
    return move
