title: With its effect, the Hydra heals
rules: {monsters: {hydra: {effect: true}}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-6, -2]}
  - {class: rogue}
  - {class: rogue}
monsters: {hydra: {hp: 33}}
sword: [9, -9]
rolls: [2, 2, 3, 3, 5, 6]
play: [end]
expect:
  monsters: {hydra: {hp: 47}}
  heroes: {0: {hp: 15}}
