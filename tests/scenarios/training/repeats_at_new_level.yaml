title: Training repeats within a turn, each time at the level then reached
heroes:
  - {class: warrior, essence: 9}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 6, 6]
play: [train str, train str, train str]
expect:
  heroes: {0: {dice: {str: [4, 1]}, essence: 0}}
