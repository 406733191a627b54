# For 4 players: no rush, no stall, and both endings. docs/balanced.md says why each key changed, and what remains.
max_rounds: 150
setup: {cards: 6}
truce: {rounds: 3}
turn: {attacks: 4}
classes:
  rogue: {max_hp: {2: 30}}
  mage: {max_hp: {2: 40, 8: 50, 11: 60}}
skills:
  charge: {cost: 4, cooldown: 8}
  power_strike: {cooldown: 6}
  iron_stance: {cost: 4, cooldown: 6}
  sword_wave: {cooldown: 6}
  poison: {cost: 3, cooldown: 3}
  backstab: {cooldown: 4}
  stealth: {cost: 7, cooldown: 8}
  shuriken: {cooldown: 5, far_multiplier: 1}
  arrow: {cooldown: 4}
  burst: {cooldown: 5}
  meteor: {cooldown: 11, enhanced_multiplier: 1}
monsters:
  harpy: {hp: 14, offerings: {triangle: 0}}
  lich: {offerings: {circle: 1}}
  troll: {hp: 46}
  hydra: {offerings: {circle: 1, triangle: 2}}
  golem: {hp: 58, offerings: {triangle: 2}}
  balrog: {hp: 320}
corruption: {die_gain_corrupts: false}
victory: {demon_king_needs_card: false}
cards:
  circle_offering: {copies: 6}
  triangle_offering: {copies: 6}
  square_offering: {copies: 6}
  attack_balrog: {faith: 1}
  angels_protection: {copies: 3, faith: 1, draw: 0}
  slay_demon_king: {needs_faith: 9}
  first_strike: {copies: 4}
  temptation: {demon: 2, die_at_least: 1, draw: 1}
  proof_of_corruption: {demon: 2, draw: 1}
  draw_sword: {demon: 1, die_gain: 0}
