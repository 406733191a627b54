title: Proof of Corruption pays 3 demon points and 2 cards for a die of 3
heroes:
  - {class: warrior, corruption: 3, corruption_on: str, cards: [proof_of_corruption]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [growth, betrayal]
play: [card proof_of_corruption]
expect:
  heroes: {0: {demon: 3, corruption: 3, corruption_on: str, cards: [betrayal, growth]}}
  allows: [end]
