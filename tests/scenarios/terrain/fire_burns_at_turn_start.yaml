title: A hero who starts a turn on fire takes 10
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [2, -7]}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  turn: 1
  heroes: {1: {hp: 20}}
