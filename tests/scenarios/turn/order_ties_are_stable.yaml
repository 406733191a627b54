title: Heroes who left the same movement keep their order
order: [2, 1, 3, 0]
movement: 4
heroes:
  - {class: warrior}
  - {class: mage}
  - {class: rogue}
  - {class: mage}
sword: [9, -9]
rolls: [1, 1, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [end, end, end, end]
expect:
  order: [3, 2, 1, 0]
