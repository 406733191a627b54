title: A corruption die on INT pays for skills
heroes:
  - {class: mage, at: [-3, -2], corruption: 2, corruption_on: int}
  - {class: warrior, at: [3, -2]}
  - {class: rogue}
sword: [9, -9]
play: [meteor p1]
expect:
  heroes: {1: {hp: 26}}
