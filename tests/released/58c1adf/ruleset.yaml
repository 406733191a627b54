format: 1
max_rounds: 16
board:
  map: |2
             x x ^ ^ ^ . . . . .
            x C . . f . . . 6 . .
           ^ . . . f . . ^ ^ ^ . .
          ^ f . . ^ . . . ^ ^ . . ~
         ^ . f ^ ^ . . n n s s . . ~
        ~ ~ . ^ . . ^ n n s s ~ . ~ ~
       ~ ~ . . . . ^ . . . . ~ ~ 1 ~ ~
      5 s ~ . . . . . . . . . ~ . . ~ ~
     s s s . . . . W W M M . . . . . ~ ^
    ~ ~ ~ s ~ ~ . . W T M . . . . . ~ ^ ^
     ~ ~ s s ~ ~ . . R R . . ^ . . . ^ ^
      ~ ~ s s . . . . R . . n . . . . .
       ~ ~ 2 s . . . . . ^ ^ . . . . 3
        ~ ~ ~ . . . . . ^ . . . . . .
         ~ ~ . n ^ n n ^ . . . . ^ .
          ~ ~ n . . . . . . f f ^ ^
           ~ n n n n n n n f . . ^
            ^ ^ n 4 n n n n . 7 x
             ^ ^ ^ n ^ ^ ^ ^ x x
  swap_on_landmarks: true
terrain:
  plain: {cost: 3}
  swamp: {cost: 5}
  hill: {cost: 3}
  fire: {cost: 3, damage: 10}
  village: {cost: 3, heal_own: 10, heal_other: 5}
  temple: {cost: 3}
  castle: {cost: 3}
castle: {holy_entry_damage: 0}
sword: {start: hidden, min_distance: 0}
setup: {cards: 1}
truce: {rounds: 0}
turn: {movement_dice: 2, move_after_acting: false, attacks: 1, skills: 20, trade_offers: 3}
training: {cost_per_level: 1, gain: 1}
classes:
  warrior:
    max_hp: {2: 30, 8: 40, 11: 50}
    dice:
      str: [1, 1]
      dex: [1, 1]
      int: [1, 1]
  rogue:
    max_hp: {2: 20, 5: 30, 8: 40, 11: 50}
    dice:
      str: [1, 1]
      dex: [1, 1]
      int: [1, 1]
  mage:
    max_hp: {2: 80}
    dice:
      str: [1, 1]
      dex: [1, 1]
      int: [1, 1]
skills:
  charge: {cost: 1, cooldown: 1, distance: 2, cut: 1}
  power_strike: {cost: 2, cooldown: 3}
  throw: {cost: 2, cooldown: 3, range: 2}
  iron_stance: {cost: 2, cooldown: 3}
  sword_wave: {cost: 3, cooldown: 3, range: 3}
  poison: {cost: 1, cooldown: 1}
  trap: {cost: 1, cooldown: 2, limit: 3}
  backstab: {cost: 2, cooldown: 2}
  stealth: {cost: 2, cooldown: 3}
  shuriken: {cost: 3, cooldown: 3, far_multiplier: 2}
  enhance: {cost: 2, cooldown: 0}
  arrow: {cost: 2, cooldown: 1, range: 2, monster_range: 1}
  clone: {cost: 2, cooldown: 2}
  burst: {cost: 3, cooldown: 2}
  meteor: {cost: 4, cooldown: 3, range: 99, enhanced_multiplier: 2}
monsters:
  harpy:
    hp: 20
    dice: [1, 2, 3]
    offerings: {circle: 1, triangle: 1, square: 0}
    revives_at: 9
    effect: true
    effect_at: 7
  grindylow:
    hp: 25
    dice: [2, 4]
    offerings: {circle: 0, triangle: 1, square: 1}
    revives_at: 8
    effect: true
    effect_at: 7
  lich:
    hp: 30
    dice: [4, 5, 6]
    offerings: {circle: 3, triangle: 1, square: 1}
    revives_at: 17
    effect: true
    effect_at: 15
  troll:
    hp: 35
    dice: [1, 6]
    offerings: {circle: 1, triangle: 0, square: 2}
    revives_at: 8
    effect: true
  hydra:
    hp: 40
    dice: [1, 2, 5, 6]
    offerings: {circle: 2, triangle: 4, square: 1}
    revives_at: 16
    effect: true
    effect_at: 15
    heal_multiplier: 2
    overheal: true
  golem:
    hp: 50
    dice: [5, 6]
    offerings: {circle: 1, triangle: 1, square: 3}
    revives_at: 12
    effect: true
    effect_at: 12
  balrog:
    hp: 60
    dice: [1, 2, 3, 4, 5, 6]
    offerings: {circle: 3, triangle: 3, square: 3}
    revives_at: 24
    effect: true
loot: {order: ascending, killer_percent: 50}
corruption: {first_die: 1, per_kill: 1, max_die: 6, die_gain_corrupts: true}
revival: {rounds: 3, hp_percent: 50, cards: 1, may_turn_corrupt: false}
deck: {rewards_keep_side: true, draw_every: 0}
victory: {demon_king_needs_card: true}
cards:
  prayer: {copies: 2, faith: 0, demon: 0, die_gain: 0, die_at_least: 0, draw: 2, offerings: 1}
  circle_offering: {copies: 2, faith: 1, demon: 0, die_gain: 0, die_at_least: 0, draw: 1}
  triangle_offering: {copies: 2, faith: 1, demon: 0, die_gain: 0, die_at_least: 0, draw: 1}
  square_offering: {copies: 2, faith: 1, demon: 0, die_gain: 0, die_at_least: 0, draw: 1}
  attack_balrog: {copies: 2, faith: 2, demon: 0, die_gain: 0, die_at_least: 0, draw: 1}
  slay_balrog: {copies: 2, faith: 3, demon: 0, die_gain: 0, die_at_least: 0, draw: 0}
  angels_protection: {copies: 2, faith: 2, demon: 0, die_gain: 0, die_at_least: 0, draw: 1}
  gods_victory:
    copies: 2
    faith: 5
    demon: 0
    die_gain: 0
    die_at_least: 0
    draw: 1
    offerings: {circle: 0, triangle: 3, square: 3}
  slay_demon_king: {copies: 2, faith: 5, demon: 0, die_gain: 0, die_at_least: 0, draw: 0, needs_faith: 5}
  circle_tribute: {copies: 2, faith: 0, demon: 1, die_gain: 1, die_at_least: 0, draw: 1}
  triangle_tribute: {copies: 2, faith: 0, demon: 1, die_gain: 1, die_at_least: 0, draw: 1}
  square_tribute: {copies: 2, faith: 0, demon: 1, die_gain: 1, die_at_least: 0, draw: 1}
  first_strike: {copies: 2, faith: 0, demon: 1, die_gain: 0, die_at_least: 2, draw: 1}
  growth: {copies: 1, faith: 0, demon: 2, die_gain: 0, die_at_least: 0, draw: 1, allows_ties: false}
  village_raid: {copies: 2, faith: 0, demon: 2, die_gain: 1, die_at_least: 0, draw: 1}
  betrayal: {copies: 2, faith: 0, demon: 3, die_gain: 0, die_at_least: 0, draw: 1}
  temptation: {copies: 2, faith: 0, demon: 3, die_gain: 0, die_at_least: 3, draw: 2}
  proof_of_corruption: {copies: 2, faith: 0, demon: 3, die_gain: 0, die_at_least: 0, draw: 2, needs_die: 3}
  draw_sword: {copies: 1, faith: 0, demon: 3, die_gain: 3, die_at_least: 0, draw: 1}
intent:
  rounds: {min: 12, max: 50, share: 0.9}
  max_unfinished: 0.05
  min_ending: 0.2
  max_advantage: 1.25
  min_worth: 0.05
  max_idle: 0.5
  bad_sign: 0.75
