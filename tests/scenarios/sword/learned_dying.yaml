title: A hero who dies entering the castle still learns the place
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [0, -8]}
  - {class: warrior, at: [0, -7], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [trap, step E, end, step NW]
expect:
  heroes: {1: {hp: 0, at: null, knows_sword: true}}
