title: The highest die below the roll rises, by 1 only
heroes:
  - {class: warrior, dice: {dex: [3, 1]}, essence: 4}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [train dex]
expect:
  heroes: {0: {dice: {dex: [4, 1], str: [1, 1], int: [1, 1]}}}
