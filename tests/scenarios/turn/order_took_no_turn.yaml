title: A hero who took no turn left 0, whatever it left the round before
movement: 20
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [end, end, end, end, end]
expect:
  round: 3
  order: [1, 2, 0]
