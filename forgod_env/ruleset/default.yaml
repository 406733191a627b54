# The game as written. Every other ruleset extends this one.
format: 1
max_rounds: 60

board:
  # . plain   s swamp   n hill   f fire   ^ mountain   ~ lake   T temple   C castle   x no tile
  # W R M  the warrior, rogue and mage villages
  # Lairs: 1 Harpy   2 Grindylow   3 Lich   4 Troll   5 Hydra   6 Golem   7 Balrog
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
setup: {cards: 1, keep: 99}  # 99 keeps all that are dealt.
truce: {rounds: 0}

turn: {movement_dice: 2, move_after_acting: false, attacks: 1, skills: 20, trade_offers: 3}
training: {cost_per_level: 1, gain: 1}

classes:
  warrior:
    max_hp: {2: 30, 8: 40, 11: 50}
    dice: {str: [1, 1], dex: [1, 1], int: [1, 1]}
  rogue:
    max_hp: {2: 20, 5: 30, 8: 40, 11: 50}
    dice: {str: [1, 1], dex: [1, 1], int: [1, 1]}
  mage:
    max_hp: {2: 20, 8: 30, 11: 40, 12: 50}
    dice: {str: [1, 1], dex: [1, 1], int: [1, 1]}

# A strength is a percentage of the skill's stat. A range of 99 reaches across any map.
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

# docs/content.md has every key of a monster and of a card.
monsters:
  harpy:
    lair: 1
    hp: 20
    dice: [1, 2, 3]
    offerings: {circle: 1, triangle: 1, square: 0}
    revives_at: 9
    effect_at: 7
    abilities: {push: {when: at_least}}
  grindylow:
    lair: 2
    hp: 25
    dice: [2, 4]
    offerings: {circle: 0, triangle: 1, square: 1}
    revives_at: 8
    effect_at: 7
    abilities: {bind: {when: at_least}}
  lich:
    lair: 3
    hp: 30
    dice: [4, 5, 6]
    offerings: {circle: 3, triangle: 1, square: 1}
    revives_at: 17
    effect_at: 15
    abilities: {ward: {when: at_least}}
  troll:
    lair: 4
    hp: 35
    dice: [1, 6]
    offerings: {circle: 1, triangle: 0, square: 2}
    revives_at: 8
    abilities: {spare_corrupt: {when: even}}
  hydra:
    lair: 5
    hp: 40
    dice: [1, 2, 5, 6]
    offerings: {circle: 2, triangle: 4, square: 1}
    revives_at: 16
    effect_at: 15
    heal_multiplier: 2
    overheal: true
    abilities: {regenerate: {when: at_least}}
  golem:
    lair: 6
    hp: 50
    dice: [5, 6]
    offerings: {circle: 1, triangle: 1, square: 3}
    revives_at: 12
    effect_at: 12
    abilities: {harden: {when: exactly}}
  balrog:
    lair: 7
    hp: 60
    dice: [1, 2, 3, 4, 5, 6]
    offerings: {circle: 3, triangle: 3, square: 3}
    revives_at: 24
    abilities: {quench: {}}

loot: {order: ascending, killer_percent: 50}
corruption: {first_die: 1, per_kill: 1, max_die: 6, die_gain_corrupts: true}
death: {essence_percent: 0, faith: 0, demon: 0, cards: 0}
revival: {rounds: 3, hp_percent: 50, cards: 1, may_turn_corrupt: false}
deck: {rewards_keep_side: true, draw_every: 0, last_draw_every: 0, hand_limit: 0}
victory: {demon_king_needs_card: true}

# There are two copies of a card, unless it says otherwise.
cards:
  prayer: {side: angel, at: temple, offerings: 1, draw: 2}
  circle_offering: {side: angel, at: temple, per_offering: circle, faith: 1, draw: 1}
  triangle_offering: {side: angel, at: temple, per_offering: triangle, faith: 1, draw: 1}
  square_offering: {side: angel, at: temple, per_offering: square, faith: 1, draw: 1}
  attack_balrog: {name: Attack the Balrog, side: angel, when: hit_monster, monster: balrog, faith: 2, draw: 1}
  slay_balrog:
    {name: Slay the Balrog, side: angel, when: kill_monster, monster: balrog, hero_is: holy, faith: 3, ends: angel}
  angels_protection:
    {name: Angel's Protection, side: angel, when: killed, other_is: corrupt, survives: true, faith: 2, draw: 1}
  gods_victory:
    {name: God's Victory, side: angel, at: temple, offerings: {circle: 0, triangle: 3, square: 3}, faith: 5, draw: 1}
  slay_demon_king: {name: Slay the Demon King, side: angel, at: castle, needs_faith: 5, faith: 5, ends: angel}
  circle_tribute: {side: demon, at: castle, per_offering: circle, demon: 1, die_gain: 1, draw: 1}
  triangle_tribute: {side: demon, at: castle, per_offering: triangle, demon: 1, die_gain: 1, draw: 1}
  square_tribute: {side: demon, at: castle, per_offering: square, demon: 1, die_gain: 1, draw: 1}
  first_strike: {side: demon, when: hit_hero, hero_is: holy, demon: 1, die_at_least: 2, draw: 1}
  growth: {side: demon, copies: 1, leads_in: level, allows_ties: false, demon: 2, draw: 1}
  village_raid: {side: demon, when: hit_hero, other_at: village, demon: 2, die_gain: 1, draw: 1}
  betrayal: {side: demon, when: hit_hero, other_traded: true, demon: 3, draw: 1}
  temptation: {side: demon, when: kill_hero, hero_is: holy, demon: 3, die_at_least: 3, draw: 2}
  proof_of_corruption: {name: Proof of Corruption, side: demon, needs_die: 3, demon: 3, draw: 2}
  draw_sword: {name: Draw the Sword, side: demon, copies: 1, needs_sword: true, demon: 3, die_gain: 3, draw: 1}

# What the designer wants. It changes no rule: `forgod audit` measures the game against it.
intent:
  rounds: {min: 12, max: 50, share: 0.9}
  max_unfinished: 0.05
  min_ending: 0.2
  max_advantage: 1.25
  min_worth: 0.05
  max_idle: 0.5
  bad_sign: 0.75
