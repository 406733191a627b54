title: A hero who burns to death at the start of a turn rolls no movement
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [2, -7], hp: 10}
  - {class: rogue}
sword: [9, -9]
rolls: [3, 4, 6, 6]
play: [end]
expect:
  turn: 2
  movement: 9
  heroes: {1: {hp: 0, at: null}}
