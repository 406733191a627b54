# Far from both the game as written and `balanced`: quick heroes, frail monsters, cheap deaths, and the sword in sight.
max_rounds: 50
sword: {start: castle}
setup: {cards: 3}
truce: {rounds: 5}
turn: {movement_dice: 3, move_after_acting: true, attacks: 2}
training: {gain: 2, cost_per_level: 2}
castle: {holy_entry_damage: 8}
classes:
  warrior: {dice: {str: [3, 2]}}
  rogue: {max_hp: {2: 16, 5: 22, 8: 30, 11: 36}}
  mage: {dice: {int: [2, 1]}}
skills: {throw: {cooldown: 1}, poison: {cooldown: 4}, meteor: {range: 4}, burst: {cost: 2}}
monsters: {lich: {hp: 18}, troll: {hp: 20}, hydra: {hp: 25}, golem: {hp: 30}, balrog: {hp: 140}}
corruption: {per_kill: 2}
revival: {rounds: 1, hp_percent: 100, cards: 0}
deck: {rewards_keep_side: false, draw_every: 4}
cards:
  slay_demon_king: {copies: 5, needs_faith: 3}
  gods_victory: {offerings: {triangle: 1, square: 1}}
  betrayal: {copies: 4}
  first_strike: {copies: 1}
  growth: {copies: 3}
