title: A hero who dies after its turn keeps the movement it left
rules: {revival: {rounds: 1}}
movement: 20
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [end, end, end]
expect:
  round: 2
  order: [0, 1, 2]
  heroes: {0: {hp: 15}}
