title: The limit on traps is a ruleset value
rules: {turn: {move_after_acting: true}, skills: {trap: {cooldown: 0, limit: 1}}}
movement: 6
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-4, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 6]
play: [trap, step E, trap, step E, end, step E]
expect:
  heroes: {1: {at: [-3, -2], hp: 30}}
