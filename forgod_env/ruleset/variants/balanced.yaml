# For 4 players: no rush, no stall, and both endings. docs/balanced.md says why each key changed, and what remains.
max_rounds: 150
setup: {cards: 5}
truce: {rounds: 5}
turn: {attacks: 4}
classes:
  mage: {max_hp: {2: 30, 8: 40, 11: 50}}
skills:
  charge: {cost: 4, cooldown: 8}
  iron_stance: {cost: 4, cooldown: 6}
  poison: {cost: 3, cooldown: 3}
  stealth: {cost: 4, cooldown: 5}
  shuriken: {cooldown: 5, far_multiplier: 1}
  arrow: {cooldown: 3}
  meteor: {cooldown: 6, enhanced_multiplier: 1}
monsters:
  lich: {offerings: {circle: 1}}
  troll: {hp: 50}
  balrog: {hp: 320}
corruption: {die_gain_corrupts: false}
victory: {demon_king_needs_card: false}
cards:
  attack_balrog: {faith: 1}
  gods_victory: {faith: 4}
  temptation: {draw: 1}
