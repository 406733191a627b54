title: A hero who does not know that the sword is there cannot take it
heroes:
  - {class: warrior, at: [0, -2], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [0, -2]
expect:
  forbids: [take_sword]
