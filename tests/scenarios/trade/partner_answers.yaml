title: The partner answers an offer during the other's turn
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-2, -2], offerings: {square: 1}}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, give circle for square]
expect:
  turn: 0
  to_act: 1
  allows: [accept, decline]
  forbids: [end]
