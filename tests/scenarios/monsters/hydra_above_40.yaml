title: A Hydra above 40 HP lacks none, so it keeps what it has
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {hydra: {hp: 30}}
sword: [9, -9]
rolls: [2, 2, 3, 3, 5, 6, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 5, 6]
play: [end, end, end, end]
expect:
  round: 3
  monsters: {hydra: {hp: 50}}
