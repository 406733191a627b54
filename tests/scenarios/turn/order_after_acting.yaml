title: Movement left when acting ended the moving still counts for turn order
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, end]
expect:
  order: [0, 1, 2]
