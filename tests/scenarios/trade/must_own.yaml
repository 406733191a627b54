title: Both sides must own what they would give
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-2, -2], offerings: {square: 1}}
  - {class: rogue}
sword: [9, -9]
play: [trade p1]
expect:
  allows: [give circle for none, give none for square]
  forbids: [give circle for triangle, give triangle for square, give square for none, give none for circle]
