title: A die on DEX counts for Poison, Backstab and Shuriken
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [3, 3]}, corruption: 3, corruption_on: dex}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [poison, attack p1, backstab E, shuriken W]
expect:
  heroes: {1: {hp: 13}}
