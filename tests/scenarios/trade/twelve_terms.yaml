title: Heroes who own every shape have twelve possible terms
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1, triangle: 1, square: 1}}
  - {class: mage, at: [-2, -2], offerings: {circle: 1, triangle: 1, square: 1}}
  - {class: rogue}
sword: [9, -9]
play: [trade p1]
expect:
  allows:
    [give circle for triangle, give circle for square, give circle for none, give triangle for circle,
     give triangle for square, give triangle for none, give square for circle, give square for triangle,
     give square for none, give none for circle, give none for triangle, give none for square]
