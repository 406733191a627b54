title: The number of offerings that Prayer takes is a ruleset value
rules: {cards: {prayer: {offerings: 2}}}
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 1, triangle: 1, square: 1}, cards: [prayer, prayer]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card prayer, pick square, pick circle]
expect:
  heroes: {0: {offerings: {circle: 0, triangle: 1, square: 0}}}
  allows: [end]
  forbids: [card prayer]
