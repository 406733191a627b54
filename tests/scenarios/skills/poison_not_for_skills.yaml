title: A skill's damage neither gains from Poison nor uses it up
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [poison, backstab E, attack p1]
expect:
  heroes: {1: {hp: 10}}
