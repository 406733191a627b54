title: Angel's Protection is kept when the hit would not kill
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: mage, at: [-2, -2], hp: 3, cards: [angels_protection]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {1: {hp: 1, cards: [angels_protection]}}
