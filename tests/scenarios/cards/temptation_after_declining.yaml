title: Temptation corrupts a killer who chose to stay holy
heroes:
  - {class: warrior, at: [-3, -2], cards: [temptation]}
  - {class: mage, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, decline, card temptation, assign int]
expect:
  heroes: {0: {corruption: 3, corruption_on: int}}
