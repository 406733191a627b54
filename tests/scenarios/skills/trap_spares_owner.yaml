title: A trap does not fire on its owner, and stays
rules: {turn: {move_after_acting: true}}
movement: 9
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, step E, step W, end, step W]
expect:
  heroes: {0: {hp: 20}, 1: {hp: 26}}
