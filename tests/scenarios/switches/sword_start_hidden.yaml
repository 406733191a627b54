title: With the sword hidden, it is not on offer at the castle
rules: {sword: {start: hidden}}
movement: 3
heroes:
  - {class: warrior, at: [0, -7], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  forbids: [take_sword]
