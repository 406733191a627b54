title: Iron Stance lowers a trap's damage
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [3, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, iron_stance, step W]
expect:
  heroes: {1: {hp: 27}}
