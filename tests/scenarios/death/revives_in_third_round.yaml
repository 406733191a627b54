title: A hero killed in a turn of round 5 revives in round 8, with half its maximum HP and what nobody looted
round: 5
movement: 3
heroes:
  - {class: warrior, at: [2, -6], hp: 10, dice: {str: [4, 4]}, offerings: {circle: 1, triangle: 2}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [step NW, end, end, end, end, end, end]
expect:
  round: 8
  heroes: {0: {at: [0, -1], hp: 20, offerings: {circle: 1, triangle: 2, square: 0}, cards: [prayer]}}
