title: Power Strike serves one attack
rules: {turn: {attacks: 2}}
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [power_strike, attack p1, attack p1]
expect:
  heroes: {1: {hp: 5}}
