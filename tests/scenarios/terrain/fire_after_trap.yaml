title: A trap fires first, then the fire burns the survivor
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [2, -7], dice: {dex: [2, 2]}}
  - {class: warrior, at: [2, -6]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1]
play: [trap, step W, end, step NW]
expect:
  heroes: {1: {at: [2, -7], hp: 16}}
