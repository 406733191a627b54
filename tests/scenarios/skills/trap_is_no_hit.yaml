title: A trap is no hit, so it does not end its owner's stealth
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [stealth, trap, step W, end, step W]
expect:
  forbids: [attack p0]
