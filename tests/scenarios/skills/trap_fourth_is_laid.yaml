title: A rogue's fourth trap is laid
rules: {turn: {move_after_acting: true}, skills: {trap: {cooldown: 0}}}
movement: 12
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [0, -1]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step E, trap, step E, trap, step E, trap, step E, end, step NW]
expect:
  heroes: {1: {at: [0, -2], hp: 28}}
