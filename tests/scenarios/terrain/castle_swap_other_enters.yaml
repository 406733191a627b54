title: The hero swapped off a landmark enters the tile left
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [0, -7], dice: {dex: [2, 2]}}
  - {class: warrior, at: [0, -8]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step NW]
expect:
  heroes: {1: {at: [0, -7], hp: 26}}
