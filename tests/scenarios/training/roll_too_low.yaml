title: A roll that beats neither die still costs the essence
heroes:
  - {class: warrior, dice: {int: [3, 2]}, essence: 7}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [2]
play: [train int]
expect:
  heroes: {0: {dice: {int: [3, 2]}, essence: 2}}
