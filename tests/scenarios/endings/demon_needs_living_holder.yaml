title: A holder killed by a trap on the temple ends nothing
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [0, 0]}
  - {class: warrior, at: [0, -1], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
play: [trap, step E, end, step SE]
expect:
  to_act: 2
  ending: null
  heroes: {1: {hp: 0, at: null}}
