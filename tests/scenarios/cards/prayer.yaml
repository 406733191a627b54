title: Prayer takes any one offering on the temple and draws 2 cards
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 1, square: 2}, cards: [prayer]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [slay_balrog, gods_victory]
play: [card prayer, pick square]
expect:
  heroes: {0: {offerings: {circle: 1, triangle: 0, square: 1}, faith: 0, cards: [gods_victory, slay_balrog]}}
  allows: [end]
