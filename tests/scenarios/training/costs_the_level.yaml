title: Training any stat costs the level, without the corruption die
heroes:
  - {class: warrior, dice: {str: [4, 3]}, corruption: 4, corruption_on: str, essence: 10}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [2]
play: [train dex]
expect:
  heroes: {0: {dice: {dex: [2, 1]}, essence: 3}}
