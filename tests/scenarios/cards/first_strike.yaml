title: First Strike pays a demon point and a card, and corrupts with the die at 2
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
play: [attack p1, card first_strike, assign str]
expect:
  heroes: {0: {demon: 1, corruption: 2, corruption_on: str, cards: [growth]}}
