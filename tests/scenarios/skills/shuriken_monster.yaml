title: A Shuriken stops at a living monster
heroes:
  - {class: rogue, at: [7, 2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [5, 4]}
  - {class: rogue}
sword: [9, -9]
play: [shuriken SW]
expect:
  monsters: {lich: {hp: 26}}
  heroes: {0: {essence: 4}, 1: {hp: 20}}
