title: A trap that has fired no longer counts towards the limit
rules: {turn: {move_after_acting: true}, skills: {trap: {cooldown: 0, limit: 2}}}
order: [2, 0, 1]
turn: 0
movement: 20
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -3]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 6, 6, 6, 6]
play: [trap, step E, trap, step E, end, step SE, end, trap, step E, end, step W, step E, step E]
expect:
  heroes: {1: {at: [-1, -2], hp: 24}}
