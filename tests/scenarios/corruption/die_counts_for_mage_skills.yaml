title: A die on INT counts for Magic Arrow and Burst
heroes:
  - {class: mage, at: [-3, -2], corruption: 3, corruption_on: int}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [arrow p1, burst]
expect:
  heroes: {1: {hp: 20}}
