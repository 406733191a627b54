title: The Troll has a circle and two squares
heroes:
  - {class: warrior, at: [-6, 7]}
  - {class: rogue}
  - {class: rogue}
monsters: {troll: {hp: 2}}
sword: [9, -9]
play: [attack troll, pick circle]
expect:
  heroes: {0: {offerings: {circle: 1, triangle: 0, square: 2}}}
