title: Backstab moves behind an adjacent hero and deals DEX
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [backstab E]
expect:
  heroes: {0: {at: [-1, -2], cooldowns: {backstab: 2}}, 1: {at: [-2, -2], hp: 16}}
