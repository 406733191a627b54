title: A corrupt hero who starts a turn on fire is unhurt
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [2, -7], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  turn: 1
  heroes: {1: {hp: 30}}
