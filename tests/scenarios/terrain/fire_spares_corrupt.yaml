title: Fire does not hurt a corrupt hero who enters it
movement: 3
heroes:
  - {class: warrior, at: [2, -6], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  heroes: {0: {at: [2, -7], hp: 30}}
