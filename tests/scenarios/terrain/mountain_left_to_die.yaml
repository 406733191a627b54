title: A hero who dies on leaving a mountain has no turn
heroes:
  - {class: warrior, at: [2, 5]}
  - {class: warrior, at: [2, 6], hp: 10}
  - {class: rogue}
sword: [9, -9]
rolls: [3, 4, 6, 6]
play: [end]
expect:
  turn: 2
  movement: 9
  heroes: {1: {hp: 0, at: null}}
