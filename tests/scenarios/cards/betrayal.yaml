title: Betrayal pays 3 demon points and a card for hitting a trading partner, and does not corrupt
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}, cards: [betrayal]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
play: [trade p1, accept, attack p1, card betrayal]
expect:
  heroes: {0: {demon: 3, corruption: 0, cards: [growth]}}
