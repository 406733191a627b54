title: A die chosen on revival is assigned at the start of the hero's turn
rules: {revival: {rounds: 1, may_turn_corrupt: true}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 4]
play: [end, accept, end, end, assign dex]
expect:
  turn: 0
  movement: 10
