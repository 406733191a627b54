title: The sword drops on the corpse's tile, not on the lake where its holder fell
heroes:
  - {class: warrior, at: [4, -2], corruption: 1, corruption_on: int}
  - {class: mage, at: [5, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
play: [attack p1, assign str]
expect:
  allows: [take_sword]
