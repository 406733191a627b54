title: The rulebook's example, in which STR 3 and 2 becomes 3 and 3 on a roll of 3
heroes:
  - {class: warrior, dice: {str: [3, 2]}, essence: 5}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [3]
play: [train str]
expect:
  heroes: {0: {dice: {str: [3, 3]}, essence: 0}}
