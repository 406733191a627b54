title: Growth pays 2 demon points and a card for the highest level, and does not corrupt
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [betrayal]
play: [card growth]
expect:
  heroes: {0: {demon: 2, corruption: 0, cards: [betrayal]}}
