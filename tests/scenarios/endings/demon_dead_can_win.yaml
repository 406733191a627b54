title: A dead hero can win
movement: 3
heroes:
  - {class: warrior, at: [2, -6], hp: 10, demon: 1}
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
play: [step NW, step SE]
expect:
  ending: demon
  winners: [0]
