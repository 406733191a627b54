title: A waiting choice comes before the fire at the start of the turn
rules: {turn: {move_after_acting: true}}
order: [2, 0, 1]
turn: 0
movement: 4
heroes:
  - {class: rogue, at: [2, -6]}
  - {class: warrior, at: [2, -5], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [trap, step NW, end, step NW, accept, assign str]
expect:
  round: 2
  heroes: {0: {at: [2, -7], hp: 10, corruption: 1, corruption_on: str}}
  allows: [end]
