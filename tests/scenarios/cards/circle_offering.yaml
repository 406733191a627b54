title: Circle Offering pays 1 faith for each circle, and stops asking when they run out
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 3, triangle: 1}, cards: [circle_offering]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [card circle_offering, accept, accept]
expect:
  heroes: {0: {offerings: {circle: 0, triangle: 1, square: 0}, faith: 3, cards: [prayer]}}
  allows: [end]
