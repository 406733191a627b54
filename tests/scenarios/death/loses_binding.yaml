title: A hero killed by the Grindylow revives unbound
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-6, 3], hp: 7}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 4, 4, 4, 3, 4]
play: [end]
expect:
  turn: 0
  movement: 9
