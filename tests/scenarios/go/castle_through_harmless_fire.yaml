title: Go does not stop on fire that does no harm
movement: 13
heroes:
  - {class: warrior, at: [2, -6], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go castle]
expect:
  movement: 1
  heroes: {0: {at: [0, -8], knows_sword: true}}
