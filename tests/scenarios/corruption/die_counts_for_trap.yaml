title: A die on DEX counts for a trap
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], corruption: 3, corruption_on: dex}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, step W]
expect:
  heroes: {1: {hp: 25}}
