title: One copy of Angel's Protection is spent, by a corrupt holder too
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: mage, at: [-2, -2], hp: 1, corruption: 1, corruption_on: int, cards: [angels_protection, angels_protection]}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [attack p1]
expect:
  heroes: {1: {hp: 20, faith: 2, cards: [angels_protection, prayer]}}
