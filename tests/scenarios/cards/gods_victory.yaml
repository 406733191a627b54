title: God's Victory takes 3 triangles and 3 squares on the temple for 5 faith and a card, and ends nothing
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 1, triangle: 4, square: 3}, cards: [gods_victory]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [card gods_victory]
expect:
  ending: null
  heroes: {0: {offerings: {circle: 1, triangle: 1, square: 0}, faith: 5, cards: [prayer]}}
