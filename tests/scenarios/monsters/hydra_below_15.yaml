title: On 14 the Hydra does not heal
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {hydra: {hp: 33}}
sword: [9, -9]
rolls: [2, 2, 3, 3, 5, 5]
play: [end]
expect:
  monsters: {hydra: {hp: 33}}
