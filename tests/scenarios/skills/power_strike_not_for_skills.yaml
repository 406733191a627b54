title: A skill's damage neither gains from Power Strike nor uses it up
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [2, 1], int: [3, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [power_strike, sword_wave E, attack p1]
expect:
  heroes: {1: {hp: 11}}
