title: A declined offer changes nothing
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-2, -2], offerings: {square: 1}}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, give circle for square, decline]
expect:
  to_act: 0
  heroes:
    0: {offerings: {circle: 1, triangle: 0, square: 0}, traded: []}
    1: {offerings: {circle: 0, triangle: 0, square: 1}, traded: []}
