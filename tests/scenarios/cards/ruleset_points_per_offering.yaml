title: An Offering card's points are per offering
rules: {cards: {circle_offering: {faith: 3}}}
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 2}, cards: [circle_offering]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card circle_offering, accept]
expect:
  heroes: {0: {faith: 6}}
