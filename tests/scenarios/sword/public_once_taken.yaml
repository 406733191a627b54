title: Once the sword has been taken everyone knows its place
heroes:
  - {class: warrior, at: [0, -2], corruption: 1, corruption_on: int, knows_sword: true}
  - {class: mage, at: [-3, -2]}
  - {class: rogue}
sword: [0, -2]
play: [take_sword, end]
expect:
  allows: [go sword]
