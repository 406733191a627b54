title: Square Offering takes a single square without asking
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 2, square: 1}, faith: 4, cards: [square_offering]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [card square_offering]
expect:
  heroes: {0: {offerings: {circle: 2, triangle: 0, square: 0}, faith: 5, cards: [prayer]}}
  allows: [end]
