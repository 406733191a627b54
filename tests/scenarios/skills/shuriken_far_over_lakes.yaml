title: A Shuriken flies any distance, over lakes too
heroes:
  - {class: rogue, at: [-6, -2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [7, -2]}
  - {class: rogue}
sword: [9, -9]
play: [shuriken E]
expect:
  heroes: {1: {hp: 12}}
