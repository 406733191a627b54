title: A hit after the action's corrupting kill is not made while holy
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}, cards: [first_strike, first_strike]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
play: [sword_wave E, assign str, card first_strike, assign str]
expect:
  forbids: [card first_strike]
