title: A waiting choice lapses if the trap owner has turned corrupt meanwhile
rules: {turn: {move_after_acting: true}, skills: {trap: {cooldown: 0}}}
movement: 7
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: warrior, at: [-4, -1], hp: 2}
sword: [9, -9]
play: [trap, step W, trap, step NE, end, step W, step NW, assign str]
expect:
  round: 2
  heroes: {0: {corruption: 1, corruption_on: str}}
  allows: [end]
