title: Binding lasts one turn
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-6, 3]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 4, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 4]
play: [end, end, end, end, end, end]
expect:
  round: 3
  turn: 0
  movement: 9
