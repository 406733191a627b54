title: A hero with nothing may ask for an offering
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], offerings: {circle: 1, triangle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, give none for triangle, accept]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 1, square: 0}, traded: [1]}
    1: {offerings: {circle: 1, triangle: 0, square: 0}}
