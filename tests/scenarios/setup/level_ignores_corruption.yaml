title: Level is the highest stat without the corruption die
heroes:
  - {class: rogue, dice: {str: [2, 2], dex: [2, 2]}, corruption: 6, corruption_on: str}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  heroes: {0: {hp: 20}}
