title: A hero who dies in its own turn left 0
rules: {revival: {rounds: 1}}
movement: 20
heroes:
  - {class: warrior, at: [2, -6], hp: 10}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [step NW, end, end]
expect:
  round: 2
  order: [1, 2, 0]
