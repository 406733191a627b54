title: Temptation needs a holy killer
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int, cards: [temptation]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  forbids: [card temptation]
