title: A bound hero rolls no dice, and only the hero attacked is bound
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-6, 2]}
  - {class: warrior, at: [-6, 3]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 4, 4, 4, 5, 6, 1, 1]
play: [end, end]
expect:
  turn: 1
  movement: 13
