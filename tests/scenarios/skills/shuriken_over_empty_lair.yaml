title: A Shuriken flies over a dead monster's lair
heroes:
  - {class: rogue, at: [7, 2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [5, 4]}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
play: [shuriken SW]
expect:
  heroes: {1: {hp: 12}}
