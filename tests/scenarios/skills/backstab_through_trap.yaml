title: Backstab lands even if a trap has just stealthed the target
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-1, -2], dice: {dex: [2, 1]}}
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, backstab E]
expect:
  heroes: {1: {at: [-1, -2], hp: 17}, 0: {hp: 16}}
  allows: [attack p0]
