title: Each hit of one action is a deed
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}, cards: [first_strike, first_strike]}
  - {class: mage, at: [-2, -2]}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
play: [sword_wave E, card first_strike, assign str, card first_strike]
expect:
  heroes: {0: {demon: 2, corruption: 2}}
