title: A deed card drawn after the deed is not served by it
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [2, 1]}, cards: [growth]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
deck: [first_strike]
play: [attack p1, card growth]
expect:
  heroes: {0: {cards: [first_strike]}}
  forbids: [card first_strike]
