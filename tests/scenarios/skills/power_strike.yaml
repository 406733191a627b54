title: Power Strike adds STR to the next basic attack
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [power_strike, attack p1]
expect:
  heroes: {1: {hp: 10}, 0: {cooldowns: {power_strike: 3}}}
