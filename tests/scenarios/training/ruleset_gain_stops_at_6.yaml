title: A trained die never rises above 6
rules: {training: {gain: 3}}
heroes:
  - {class: warrior, dice: {str: [5, 1]}, essence: 6}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [train str]
expect:
  heroes: {0: {dice: {str: [6, 1]}}}
