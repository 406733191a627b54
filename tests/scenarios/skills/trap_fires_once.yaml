title: A trap is gone once it has fired
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 6]
play: [trap, step W, end, step W, step E, step W]
expect:
  heroes: {1: {at: [-3, -2], hp: 26}}
