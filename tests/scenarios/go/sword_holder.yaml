title: Go sword stops beside the holder, whose place everyone knows
movement: 14
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [1, -2], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
play: [go sword]
expect:
  movement: 5
  heroes: {0: {at: [0, -2]}}
  forbids: [go sword]
