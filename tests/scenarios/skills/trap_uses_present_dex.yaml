title: A trap deals the DEX that its owner has when it fires
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], essence: 2}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 1, 1]
play: [trap, train dex, step W, end, step W]
expect:
  heroes: {1: {hp: 27}}
