title: The Golem has a circle, a triangle and three squares
heroes:
  - {class: warrior, at: [6, -8]}
  - {class: rogue}
  - {class: rogue}
monsters: {golem: {hp: 2}}
sword: [9, -9]
play: [attack golem, pick circle, pick triangle]
expect:
  heroes: {0: {offerings: {circle: 1, triangle: 1, square: 3}}}
