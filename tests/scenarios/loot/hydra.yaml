title: The Hydra has two circles, four triangles and a square
heroes:
  - {class: warrior, at: [-6, -2]}
  - {class: rogue}
  - {class: rogue}
monsters: {hydra: {hp: 2}}
sword: [9, -9]
play: [attack hydra, pick square, pick circle, pick circle]
expect:
  heroes: {0: {offerings: {circle: 2, triangle: 4, square: 1}}}
