title: A rogue's fourth trap removes its oldest
# The warrior walks over the first three tiles; the second and third still hold a trap.
rules: {turn: {move_after_acting: true}, skills: {trap: {cooldown: 0}}}
movement: 12
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [-4, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 6]
play: [trap, step E, trap, step E, trap, step E, trap, step E, end, step E, step E, step E]
expect:
  heroes: {1: {at: [-1, -2], hp: 26}}
