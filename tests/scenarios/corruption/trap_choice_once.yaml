title: A trap owner is asked once, however many it killed
rules: {turn: {move_after_acting: true}, skills: {trap: {cooldown: 0}}}
movement: 7
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: warrior, at: [-4, -1], hp: 2, corruption: 1, corruption_on: int}
sword: [9, -9]
play: [trap, step W, trap, step NE, end, step W, step NW, decline]
expect:
  round: 2
  heroes: {0: {corruption: 0}}
  allows: [end]
