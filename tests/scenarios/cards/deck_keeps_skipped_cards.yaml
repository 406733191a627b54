title: A reward leaves the cards of the other side on top of the deck
heroes:
  - {class: warrior, at: [0, 0], dice: {str: [2, 1]}, offerings: {circle: 1}, cards: [circle_offering, growth]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [betrayal, temptation, prayer, gods_victory]
play: [card circle_offering, card growth]
expect:
  heroes: {0: {cards: [betrayal, prayer]}}
