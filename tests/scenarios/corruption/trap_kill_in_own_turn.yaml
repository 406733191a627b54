title: A die gained from a trap in its owner's own turn is assigned at once
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [0, -7]}
  - {class: warrior, at: [0, -8], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [trap, step NW]
expect:
  to_act: 0
  heroes: {1: {hp: 0, at: null}}
  allows: [assign str]
  forbids: [end]
