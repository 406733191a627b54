title: A hero who turned corrupt on the temple may complete angel cards there
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 1}, cards: [circle_offering]}
  - {class: mage, at: [1, 0], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str, card circle_offering]
expect:
  heroes: {0: {faith: 1, corruption: 1}}
