title: The next round is ordered by movement left, most first
movement: 5
heroes:
  - {class: warrior}
  - {class: mage}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1]
play: [end, end, end]
expect:
  round: 2
  order: [2, 0, 1]
  turn: 2
