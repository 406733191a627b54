title: A corrupt hero who enters the castle learns the sword's place
movement: 6
heroes:
  - {class: warrior, at: [0, -7], corruption: 1, corruption_on: int}
  - {class: mage, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [step NW, step SE]
expect:
  heroes: {0: {knows_sword: true}, 1: {knows_sword: false}}
