title: A gift is a trade, and the only possible terms are not asked for
heroes:
  - {class: warrior, at: [-3, -2], offerings: {triangle: 1}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, accept]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 0, square: 0}, traded: [1]}
    1: {offerings: {circle: 0, triangle: 1, square: 0}, traded: [0]}
