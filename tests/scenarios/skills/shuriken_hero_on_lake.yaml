title: A Shuriken hits a hero on a lake
heroes:
  - {class: rogue, at: [3, -2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [5, -2]}
  - {class: rogue}
sword: [9, -9]
play: [shuriken E]
expect:
  heroes: {1: {hp: 12}}
