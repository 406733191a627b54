"""How the rules differ from the game as written. Its figures stand here, since a policy is trained to these."""

import numpy as np

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.bans import SKILL_BAN, is_banned
from forgod_env.engine.heroes import stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.limits import MAX_RADIUS, MIN_LEVEL
from forgod_env.names import CLASS_SKILLS, CLASSES, SIDES, Side, Skill, Stat
from forgod_env.observations.features.layout import DeckChanges, RuleChanges, SituationFeatures
from forgod_env.observations.scales import FEW, soft

_COSTS = np.array([1, 2, 2, 2, 3, 1, 1, 2, 2, 3, 2, 2, 2, 3, 4])
_COOLDOWNS = np.array([1, 3, 3, 3, 3, 1, 2, 2, 3, 3, 0, 1, 2, 2, 3])
_FIRST_HP = np.array([30, 20, 20])
_DECK = 36
#: Each side's usual totals over all copies: cards, faith, demon points, draws, cards that corrupt, and endings.
_SIDES = np.array([[18, 40, 0, 16, 0, 4], [18, 0, 35, 22, 13, 0]])


@inlined
def change(value: int, usual: int) -> float:
    """A value's change from the usual, between -1 and 1: 0 for none, and a half for about three times as much."""
    return 0.0 if value == usual else float(np.float32(value - usual) / np.float32(value + usual + 1))


@compiled
def see_deck(out: DeckChanges, rules: Rules, side: int) -> None:
    total = copies = faith = demon = draws = corrupting = ending = 0
    for card in range(rules.card_slots):
        sheet = rules.cards[card]
        total += sheet.copies
        if sheet.side == side:
            copies += sheet.copies
            faith += sheet.copies * sheet.faith
            demon += sheet.copies * sheet.demon
            draws += sheet.copies * sheet.draw
            corrupting += sheet.copies if sheet.die_gain + sheet.die_at_least else 0
            ending += sheet.copies if sheet.ends != NONE else 0
    usual = _SIDES[side]
    out.share = change(copies * _DECK, usual[0] * total)
    out.points[Side.ANGEL.value] = mean_change(faith, copies, usual[1], usual[0])
    out.points[Side.DEMON.value] = mean_change(demon, copies, usual[2], usual[0])
    out.draws = mean_change(draws, copies, usual[3], usual[0])
    out.corrupting = mean_change(corrupting, copies, usual[4], usual[0])
    out.ending = mean_change(ending, copies, usual[5], usual[0])


@inlined
def mean_change(total: int, copies: int, usual: int, usual_copies: int) -> float:
    """A quarter is added to both means, so that a small one is not taken for a great change from 0."""
    return change((4 * total + copies) * usual_copies, (4 * usual + usual_copies) * copies)


@compiled
def see_changes(out: RuleChanges, rules: Rules) -> None:
    out.movement_dice, out.step_cost = change(rules.movement_dice, 2), change(rules.board.least_cost, 3)
    out.move_after_acting, out.attacks = rules.move_after_acting, change(rules.attack_limit, 1)
    out.training_cost, out.training_gain = change(rules.training_cost, 1), change(rules.training_gain, 1)
    for hero_class in range(CLASSES):
        out.max_hp[hero_class] = change(rules.classes[hero_class].max_hp[MIN_LEVEL], _FIRST_HP[hero_class])
    out.fire_damage, out.castle_damage = change(rules.fire_damage, 10), soft(rules.castle_damage, 10)
    out.healing, out.killer_share = change(rules.heal_own, 10), change(rules.killer_percent, 50)
    out.first_die, out.die_per_kill = change(rules.first_die, 1), change(rules.die_per_kill, 1)
    out.max_die, out.die_gain_corrupts = change(rules.max_die, 6), int(rules.die_gain_corrupts) - 1
    out.revival_rounds, out.revival_hp = change(rules.revival_rounds, 3), change(rules.revival_percent, 50)
    out.revival_cards, out.revival_may_corrupt = change(rules.revival_cards, 1), rules.revival_may_corrupt
    out.rewards_keep_side = int(rules.rewards_keep_side) - 1
    out.regular_draws = 1 - soft(rules.draw_every, 2 * FEW) if rules.draw_every else 0.0
    out.ending_faith = change(rules.ending_faith, 5)
    out.ending_hp = change(0 if rules.ending_monster == NONE else rules.monsters[rules.ending_monster].hp, 60)
    for side in range(SIDES):
        see_deck(out.deck[side], rules, side)


@compiled
def power_change(rules: Rules, skill: int) -> float:
    """The change in a skill's strength, or else in its reach. Meteor's multiplier is shown as Enhance's."""
    if rules.skills[skill].strength != 100:
        return change(rules.skills[skill].strength, 100)
    if skill == Skill.CHARGE:
        return change(rules.charge_distance, 2)
    if skill == Skill.SWORD_WAVE:
        return change(rules.wave_range, 3)
    if skill == Skill.SHURIKEN:
        return change(rules.shuriken_multiplier, 2)
    if skill == Skill.ENHANCE:
        return change(rules.meteor_multiplier, 2)
    if skill == Skill.ARROW:
        return change(rules.arrow_range + rules.arrow_monster_range, 3)
    return change(min(rules.meteor_range, 2 * MAX_RADIUS), 2 * MAX_RADIUS) if skill == Skill.METEOR else 0.0


@compiled
def see_skills(out: SituationFeatures, game: GameState, rules: Rules, hero: Hero) -> None:
    for skill in range(hero.hero_class * CLASS_SKILLS, (hero.hero_class + 1) * CLASS_SKILLS):
        seen, sheet = out.skills[skill], rules.skills[skill]
        if is_banned(hero, SKILL_BAN + skill):
            seen.banned = 1
            continue
        seen.cooldown = soft(cooldown(game, hero, skill), 1)
        seen.int_short = soft(max(0, sheet.cost - stat(hero, Stat.INT)), FEW)
        seen.cost_change = change(sheet.cost, _COSTS[skill])
        seen.cooldown_change = change(sheet.cooldown, _COOLDOWNS[skill])
        seen.power_change = power_change(rules, skill)
