title: Temptation pays 3 demon points and 2 cards for a kill while holy, and sets the die to 3
heroes:
  - {class: warrior, at: [-3, -2], cards: [temptation]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
deck: [growth, betrayal]
play: [attack p1, assign str, card temptation, assign int]
expect:
  heroes: {0: {demon: 3, corruption: 3, corruption_on: int, cards: [betrayal, growth]}}
