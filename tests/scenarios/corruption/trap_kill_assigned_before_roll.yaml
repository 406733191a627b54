title: A waiting die is assigned before the movement roll
rules: {turn: {move_after_acting: true}}
order: [2, 0, 1]
turn: 0
movement: 4
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 3, 4]
play: [trap, step W, end, step W, assign dex]
expect:
  round: 2
  turn: 0
  movement: 10
