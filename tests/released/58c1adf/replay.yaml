format: 1
title: "Game 0 of seed 3"
players: 3
seed: 2092789425003139053
classes: [warrior, rogue, rogue]
agents: ["rusher", "pilgrim", "champion"]
result: {moves: 178, round: 14, ending: demon, winners: [2]}
rules:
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
  setup: {cards: 1}
  truce: {rounds: 0}
  turn: {movement_dice: 2, move_after_acting: false, attacks: 1, skills: 20, trade_offers: 3}
  training: {cost_per_level: 1, gain: 1}
  classes:
    warrior:
      max_hp: {2: 30, 3: 30, 4: 30, 5: 30, 6: 30, 7: 30, 8: 40, 9: 40, 10: 40, 11: 50, 12: 50}
      dice:
        str: [1, 1]
        dex: [1, 1]
        int: [1, 1]
    rogue:
      max_hp: {2: 20, 3: 20, 4: 20, 5: 30, 6: 30, 7: 30, 8: 40, 9: 40, 10: 40, 11: 50, 12: 50}
      dice:
        str: [1, 1]
        dex: [1, 1]
        int: [1, 1]
    mage:
      max_hp: {2: 20, 3: 20, 4: 20, 5: 20, 6: 20, 7: 20, 8: 30, 9: 30, 10: 30, 11: 40, 12: 50}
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
moves: |
  # round 1
  p1: step W, step W, poison, end
  p2: step W, step W, step SW, poison, trap, end
  p0: step W, step SW, power_strike, attack p1, end
  # round 2
  p0: attack p1, iron_stance, end
  p1: step E, step E, stealth, end
  p2: step W, end
  # round 3
  p0: step SW, step SE, end
  p1: step W, step W, attack p0, backstab SE, end
  p2: step W, step W, attack grindylow, train int, shuriken SE, train dex, train dex, end
  # round 4
  p1: step W, step W, poison, end
  p0: step W, step W, power_strike, attack p2, end
  p2: poison, attack grindylow, train dex, stealth, end
  # round 5
  p2: poison, attack grindylow, train dex, train dex, backstab E, end
  p1: step W, attack grindylow, train dex, stealth, end
  p0: step W, attack grindylow, train str, iron_stance, end
  # round 6
  p2: step E, step E, step E, shuriken W, end
  p0: attack grindylow, train str, end
  p1: poison, attack grindylow, pick triangle, train dex, end
  # round 7
  p1: step SE, step SE, poison, end
  p2: step W, step W, step W, step W, poison, attack p0, assign dex, stealth, end
  # round 8
  p1: step SE, step SE, attack troll, train dex, backstab SE, train dex, end
  p2: step E, step NE, step NW, poison, trap, end
  # round 9
  p2: step NW, step NW, step NW, step NW, end
  p1: poison, attack troll, train int, train dex, stealth, end
  # round 10
  p1: step NE, step E, step E, step E, shuriken E, card attack_balrog, train dex, train dex, end
  p2: step NE, step NE, step NE, trap, end
  p0: step E, step E, step E, power_strike, end
  # round 11
  p2: step NW, step SW, step SW, end
  p0: step E, step E, charge NE, attack harpy, train str, end
  p1: step E, poison, attack balrog, train int, end
  # round 12
  p2: step SW, step SE, step SE, take_sword, card draw_sword, assign dex, card proof_of_corruption, step E, trap, end
  p0: step W, step NW, power_strike, end
  # round 13
  p2: step E, step SE, step E, step SE, end
  p0: step W, step W, step W, end
  # round 14
  p2: step SE
