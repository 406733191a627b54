title: A trap on a fire tile kills before the fire does, so the kill is its owner's
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [2, -7], dice: {dex: [2, 2]}}
  - {class: warrior, at: [2, -6], hp: 4}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1]
play: [trap, step W, end, step NW]
expect:
  heroes: {0: {corruption: 1}, 1: {hp: 0, at: null}}
