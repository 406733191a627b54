title: The Grindylow has a triangle and a square
heroes:
  - {class: warrior, at: [-6, 3]}
  - {class: rogue}
  - {class: rogue}
monsters: {grindylow: {hp: 2}}
sword: [9, -9]
play: [attack grindylow, pick square]
expect:
  heroes: {0: {offerings: {circle: 0, triangle: 1, square: 1}}}
