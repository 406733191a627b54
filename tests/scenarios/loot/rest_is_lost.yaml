title: A distant killer takes half, and with nobody on the numbered tiles the rest is lost
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 4}}
sword: [9, -9]
play: [meteor lich, pick square, pick circle]
expect:
  heroes:
    0: {offerings: {circle: 1, triangle: 0, square: 1}}
    1: {offerings: {circle: 0, triangle: 0, square: 0}}
  allows: [end]
