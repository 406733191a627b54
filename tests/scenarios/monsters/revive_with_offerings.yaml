title: A revived monster has all its offerings again
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [6, -2], dice: {str: [6, 6]}}
  - {class: rogue}
  - {class: rogue}
monsters: {harpy: {hp: 1}}
sword: [9, -9]
rolls: [3, 3, 3, 3, 3, 3]
play: [attack harpy, pick circle, end, power_strike, attack harpy, pick triangle]
expect:
  heroes: {0: {offerings: {circle: 2, triangle: 2, square: 0}, essence: 21}}
