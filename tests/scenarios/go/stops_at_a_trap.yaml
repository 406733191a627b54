title: Go stops when a trap hurts the hero
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-2, 0]}
  - {class: warrior, at: [-3, 0]}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 6]
play: [trap, step NW, end, go temple]
expect:
  movement: 11
  heroes: {1: {at: [-2, 0], hp: 28}}
