title: Loot is shared when the action has finished, so a hero pushed away gets none
heroes:
  - {class: mage, at: [7, -2], dice: {int: [3, 2]}}
  - {class: warrior, at: [6, -2]}
  - {class: rogue}
monsters: {harpy: {hp: 5}}
sword: [9, -9]
play: [enhance, burst, pick circle]
expect:
  heroes:
    1: {at: [5, -2], offerings: {circle: 0, triangle: 0, square: 0}}
    0: {offerings: {circle: 1, triangle: 1, square: 0}}
