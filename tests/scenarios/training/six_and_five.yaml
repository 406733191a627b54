title: A die at 6 is never below the roll, so the other one rises
heroes:
  - {class: warrior, dice: {str: [6, 5]}, essence: 11}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [train str]
expect:
  heroes: {0: {dice: {str: [6, 6]}}}
