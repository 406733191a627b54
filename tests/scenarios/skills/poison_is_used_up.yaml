title: Poison serves one attack
rules: {turn: {attacks: 2}}
heroes:
  - {class: rogue, at: [-3, -2], dice: {str: [2, 1], dex: [2, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [poison, attack p1, attack p1]
expect:
  heroes: {1: {hp: 10}}
