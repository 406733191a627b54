title: A corrupt hero thrown onto the castle learns the sword's place
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: mage, at: [0, -6], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land 0 -1]
expect:
  heroes: {1: {at: [0, -8], knows_sword: true}}
