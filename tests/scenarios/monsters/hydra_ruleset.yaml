title: The Hydra's HP, threshold and multiplier are ruleset values
rules: {monsters: {hydra: {hp: 20, effect_at: 4, heal_multiplier: 3}}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {hydra: {hp: 15}}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  monsters: {hydra: {hp: 30}}
