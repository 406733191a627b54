title: A Shuriken deals DEX to an adjacent hero, and stops there
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [-2, -2]}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
play: [shuriken E]
expect:
  heroes: {0: {cooldowns: {shuriken: 3}}, 1: {hp: 16}, 2: {hp: 20}}
