title: Angel's Protection does not stop the fire that a corrupt hero threw the holder into
heroes:
  - {class: warrior, at: [2, -5], corruption: 1, corruption_on: int}
  - {class: mage, at: [2, -6], hp: 10, cards: [angels_protection]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land 0 -2]
expect:
  heroes: {1: {hp: 0, at: null}}
