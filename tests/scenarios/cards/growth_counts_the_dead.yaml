title: A dead player's level counts against Growth
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [2, 1]}, cards: [growth]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 2]}, hp: 3}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  forbids: [card growth]
