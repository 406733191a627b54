title: A dead rogue's traps are gone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [2, -6], hp: 10}
  - {class: warrior, at: [2, -5]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step NW, step NW]
expect:
  heroes: {0: {hp: 0, at: null}, 1: {at: [2, -6], hp: 30}}
