title: A distant killer takes half, and the heroes on the numbered tiles take the rest
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
monsters: {lich: {hp: 4}}
sword: [9, -9]
play: [meteor lich, pick square, pick triangle]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 1, square: 1}}
    1: {offerings: {circle: 3, triangle: 0, square: 0}}
