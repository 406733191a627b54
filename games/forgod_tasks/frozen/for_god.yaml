# The default rules as they were when the tasks were released.
format: 1
max_rounds: 60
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
setup: {cards: 1, keep: 99}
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
    max_hp: {2: 20, 8: 30, 11: 40, 12: 50}
    dice:
      str: [1, 1]
      dex: [1, 1]
      int: [1, 1]
skills:
  charge: {cost: 1, cooldown: 1, distance: 2, cut: 1}
  power_strike: {cost: 2, cooldown: 3, strength: 100}
  throw: {cost: 2, cooldown: 3, strength: 100, reach: 1, range: 2}
  iron_stance: {cost: 2, cooldown: 3, strength: 100}
  sword_wave: {cost: 3, cooldown: 3, strength: 100, range: 3}
  poison: {cost: 1, cooldown: 1, strength: 100}
  trap: {cost: 1, cooldown: 2, strength: 100, limit: 3}
  backstab: {cost: 2, cooldown: 2, strength: 100, range: 1}
  stealth: {cost: 2, cooldown: 3}
  shuriken: {cost: 3, cooldown: 3, strength: 100, range: 99, far_multiplier: 2}
  enhance: {cost: 2, cooldown: 0}
  arrow: {cost: 2, cooldown: 1, strength: 100, range: 2, monster_range: 1}
  clone: {cost: 2, cooldown: 2, strength: 100}
  burst: {cost: 3, cooldown: 2, strength: 100, area: 1}
  meteor: {cost: 4, cooldown: 3, strength: 100, range: 99, area: 0, enhanced_multiplier: 2}
monsters:
  harpy:
    lair: 1
    hp: 20
    dice: [1, 2, 3]
    offerings: {circle: 1, triangle: 1, square: 0}
    revives_at: 9
    effect: true
    effect_at: 7
    abilities:
      push: {when: at_least}
  grindylow:
    lair: 2
    hp: 25
    dice: [2, 4]
    offerings: {circle: 0, triangle: 1, square: 1}
    revives_at: 8
    effect: true
    effect_at: 7
    abilities:
      bind: {when: at_least}
  lich:
    lair: 3
    hp: 30
    dice: [4, 5, 6]
    offerings: {circle: 3, triangle: 1, square: 1}
    revives_at: 17
    effect: true
    effect_at: 15
    abilities:
      ward: {when: at_least}
  troll:
    lair: 4
    hp: 35
    dice: [1, 6]
    offerings: {circle: 1, triangle: 0, square: 2}
    revives_at: 8
    effect: true
    abilities:
      spare_corrupt: {when: even}
  hydra:
    lair: 5
    hp: 40
    dice: [1, 2, 5, 6]
    offerings: {circle: 2, triangle: 4, square: 1}
    revives_at: 16
    effect: true
    effect_at: 15
    heal_multiplier: 2
    overheal: true
    abilities:
      regenerate: {when: at_least}
  golem:
    lair: 6
    hp: 50
    dice: [5, 6]
    offerings: {circle: 1, triangle: 1, square: 3}
    revives_at: 12
    effect: true
    effect_at: 12
    abilities:
      harden: {when: exactly}
  balrog:
    lair: 7
    hp: 60
    dice: [1, 2, 3, 4, 5, 6]
    offerings: {circle: 3, triangle: 3, square: 3}
    revives_at: 24
    effect: true
    abilities:
      quench: {}
loot: {order: ascending, killer_percent: 50}
corruption: {first_die: 1, per_kill: 1, max_die: 6, die_gain_corrupts: true}
death: {essence_percent: 0, faith: 0, demon: 0, cards: 0}
revival: {rounds: 3, hp_percent: 50, cards: 1, may_turn_corrupt: false}
deck: {rewards_keep_side: true, draw_every: 0, last_draw_every: 0, hand_limit: 0}
victory: {demon_king_needs_card: true}
cards:
  prayer: {side: angel, copies: 2, at: temple, offerings: 1, faith: 0, demon: 0, die_gain: 0, die_at_least: 0, draw: 2}
  circle_offering: {side: angel, copies: 2, at: temple, per_offering: circle, faith: 1, demon: 0, die_gain: 0, die_at_least: 0,
    draw: 1}
  triangle_offering: {side: angel, copies: 2, at: temple, per_offering: triangle, faith: 1, demon: 0, die_gain: 0, die_at_least: 0,
    draw: 1}
  square_offering: {side: angel, copies: 2, at: temple, per_offering: square, faith: 1, demon: 0, die_gain: 0, die_at_least: 0,
    draw: 1}
  attack_balrog: {name: Attack the Balrog, side: angel, copies: 2, when: hit_monster, monster: balrog, faith: 2, demon: 0,
    die_gain: 0, die_at_least: 0, draw: 1}
  slay_balrog: {name: Slay the Balrog, side: angel, copies: 2, when: kill_monster, hero_is: holy, monster: balrog, faith: 3,
    demon: 0, die_gain: 0, die_at_least: 0, draw: 0, ends: angel}
  angels_protection: {name: Angel's Protection, side: angel, copies: 2, when: killed, other_is: corrupt, faith: 2, demon: 0,
    die_gain: 0, die_at_least: 0, draw: 1, survives: true}
  gods_victory:
    name: God's Victory
    side: angel
    copies: 2
    at: temple
    offerings: {circle: 0, triangle: 3, square: 3}
    faith: 5
    demon: 0
    die_gain: 0
    die_at_least: 0
    draw: 1
  slay_demon_king: {name: Slay the Demon King, side: angel, copies: 2, at: castle, needs_faith: 5, faith: 5, demon: 0, die_gain: 0,
    die_at_least: 0, draw: 0, ends: angel}
  circle_tribute: {side: demon, copies: 2, at: castle, per_offering: circle, faith: 0, demon: 1, die_gain: 1, die_at_least: 0,
    draw: 1}
  triangle_tribute: {side: demon, copies: 2, at: castle, per_offering: triangle, faith: 0, demon: 1, die_gain: 1, die_at_least: 0,
    draw: 1}
  square_tribute: {side: demon, copies: 2, at: castle, per_offering: square, faith: 0, demon: 1, die_gain: 1, die_at_least: 0,
    draw: 1}
  first_strike: {side: demon, copies: 2, when: hit_hero, hero_is: holy, faith: 0, demon: 1, die_gain: 0, die_at_least: 2,
    draw: 1}
  growth: {side: demon, copies: 1, leads_in: level, allows_ties: false, faith: 0, demon: 2, die_gain: 0, die_at_least: 0,
    draw: 1}
  village_raid: {side: demon, copies: 2, when: hit_hero, other_at: village, faith: 0, demon: 2, die_gain: 1, die_at_least: 0,
    draw: 1}
  betrayal: {side: demon, copies: 2, when: hit_hero, other_traded: true, faith: 0, demon: 3, die_gain: 0, die_at_least: 0,
    draw: 1}
  temptation: {side: demon, copies: 2, when: kill_hero, hero_is: holy, faith: 0, demon: 3, die_gain: 0, die_at_least: 3, draw: 2}
  proof_of_corruption: {name: Proof of Corruption, side: demon, copies: 2, needs_die: 3, faith: 0, demon: 3, die_gain: 0,
    die_at_least: 0, draw: 2}
  draw_sword: {name: Draw the Sword, side: demon, copies: 1, needs_sword: true, faith: 0, demon: 3, die_gain: 3, die_at_least: 0,
    draw: 1}
