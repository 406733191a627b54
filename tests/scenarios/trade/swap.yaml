title: An accepted offer swaps the offerings, and the two have traded
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 2}}
  - {class: mage, at: [-2, -2], offerings: {square: 2}}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, give circle for square, accept]
expect:
  to_act: 0
  heroes:
    0: {offerings: {circle: 1, triangle: 0, square: 1}, traded: [1]}
    1: {offerings: {circle: 1, triangle: 0, square: 1}, traded: [0]}
    2: {traded: []}
