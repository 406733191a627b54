title: The sword cannot be taken from the next tile
heroes:
  - {class: warrior, at: [1, -2], corruption: 1, corruption_on: int, knows_sword: true}
  - {class: rogue}
  - {class: rogue}
sword: [0, -2]
expect:
  forbids: [take_sword]
