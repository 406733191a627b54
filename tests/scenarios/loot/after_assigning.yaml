title: A killer assigns its die before it picks loot, and a hero killed by the same action gets none
heroes:
  - {class: mage, at: [7, -2], dice: {int: [3, 2]}}
  - {class: warrior, at: [6, -2], hp: 5}
  - {class: rogue}
monsters: {harpy: {hp: 5}}
sword: [9, -9]
play: [burst, assign str, pick circle]
expect:
  heroes:
    1: {hp: 0, at: null, offerings: {circle: 0, triangle: 0, square: 0}}
    0: {offerings: {circle: 1, triangle: 1, square: 0}}
