"""How much damage a hero can deal, and what that comes to against a target."""

from typing import NamedTuple

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.attack import attack_damage
from forgod_env.engine.bans import SKILL_BAN, is_banned
from forgod_env.engine.heroes import power, skill_damage, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState, Hero
from forgod_env.names import CLASS_SKILLS, HeroClass, Skill, Stat
from forgod_env.observations.features.layout import Target
from forgod_env.observations.scales import HIT_POINTS, soft

#: The skills that deal the class's stat as damage, and those that add it to a basic attack, as bits.
_STRIKING = sum(
    1 << skill for skill in (Skill.SWORD_WAVE, Skill.BACKSTAB, Skill.SHURIKEN, Skill.ARROW, Skill.BURST, Skill.METEOR)
)
_READYING = 1 << Skill.POWER_STRIKE | 1 << Skill.POISON


class Damage(NamedTuple):
    """The damage that the observer can deal."""

    attack: int
    skill: int
    boosted_skill: int  # A far Shuriken, or an enhanced Meteor.
    turn: int  # All that it can still deal a neighbour in this turn, or else in its next.
    usual: int


@compiled
def next_turn_round(game: GameState, seat: int) -> int:
    for place in range(game.place, game.players):
        if game.order[place] == seat:
            return int(game.round_number)
    return game.round_number + 1


@compiled
def is_ready(game: GameState, seat: int, skill: int) -> bool:
    """Whether the skill is ready in the hero's turn that is under way, or else in its next."""
    hero = game.heroes[seat]
    is_rested = hero.ready_round[skill % CLASS_SKILLS] <= next_turn_round(game, seat)
    return bool(is_rested) and not is_banned(hero, SKILL_BAN + skill)


@compiled
def boost(hero: Hero, rules: Rules) -> int:
    if hero.hero_class == HeroClass.WARRIOR:
        return 1
    return int(rules.shuriken_multiplier if hero.hero_class == HeroClass.ROGUE else rules.meteor_multiplier)


@compiled
def turn_damage(game: GameState, rules: Rules, seat: int) -> int:
    """About the most that the hero can deal a neighbour in its turn that is under way, or else in its next."""
    hero, is_active, when = game.heroes[seat], seat == game.seat, next_turn_round(game, seat)
    attacks = rules.attack_limit - (game.turn.attacks if is_active else 0)
    budget = stat(hero, Stat.INT) - (game.turn.spent if is_active else 0)
    damage = attack_damage(hero, rules) + (attacks - 1) * stat(hero, Stat.STR) if attacks > 0 else 0
    useful = (_STRIKING | (_READYING if attacks > 0 and not hero.readied else 0)) & ~(hero.bans >> SKILL_BAN)
    for slot in range(CLASS_SKILLS):
        skill = hero.hero_class * CLASS_SKILLS + slot
        sheet = rules.skills[skill]
        if useful >> skill & 1 and hero.ready_round[slot] <= when and sheet.cost <= budget:
            is_repeated = sheet.cooldown == 0 and _STRIKING >> skill & 1
            uses = min(rules.skill_limit, budget // sheet.cost if sheet.cost else budget * 99) if is_repeated else 1
            damage += (
                uses * power(hero, rules, skill) * (boost(hero, rules) if skill == Skill.METEOR and hero.readied else 1)
            )
            budget -= uses * sheet.cost
    return damage


@compiled
def shot_damage(game: GameState, rules: Rules, seat: int, tile: int) -> int:
    """What the hero could deal to a far tile without moving: by Meteor, or by Shuriken if that is in line."""
    hero, board = game.heroes[seat], rules.board
    skill = hero.hero_class * CLASS_SKILLS + CLASS_SKILLS - 1
    budget = stat(hero, Stat.INT) - rules.skills[skill].cost
    if hero.hero_class == HeroClass.WARRIOR or budget < 0 or not is_ready(game, seat, skill):
        return 0
    if hero.hero_class == HeroClass.ROGUE:
        return power(hero, rules, skill) * boost(hero, rules) if is_in_line(rules, hero.tile, tile) else 0
    is_enhanced = hero.readied or budget >= rules.skills[Skill.ENHANCE].cost
    is_near = board.distance[hero.tile, tile] <= rules.meteor_range
    return power(hero, rules, skill) * (boost(hero, rules) if is_enhanced else 1) if is_near else 0


@compiled
def is_in_line(rules: Rules, tile: int, other: int) -> bool:
    across, down = rules.board.q[tile] - rules.board.q[other], rules.board.r[tile] - rules.board.r[other]
    return bool((across == 0) | (down == 0) | (across + down == 0))


@compiled
def damage_of(game: GameState, rules: Rules, seat: int) -> Damage:
    hero = game.heroes[seat]
    skill = skill_damage(hero)
    usual = rules.attack_limit * stat(hero, Stat.STR) + skill
    return Damage(attack_damage(hero, rules), skill, skill * boost(hero, rules), turn_damage(game, rules, seat), usual)


@compiled
def see_target(out: Target, damage: Damage, hp: int) -> None:
    out.hp, out.turns_to_kill = soft(hp, HIT_POINTS), soft(hp, 2 * damage.usual)
    out.attack_kills, out.skill_kills = hp <= damage.attack, hp <= damage.skill
    out.boosted_skill_kills, out.turn_kills = hp <= damage.boosted_skill, hp <= damage.turn
