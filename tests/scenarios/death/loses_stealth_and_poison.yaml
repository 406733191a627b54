title: Stealth and Poison end with death
rules: {turn: {move_after_acting: true}, revival: {rounds: 1}, skills: {stealth: {cooldown: 1}}}
movement: 3
heroes:
  - {class: rogue, at: [2, -6], hp: 10, dice: {int: [2, 1]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1]
play: [stealth, poison, step NW, end, end, end, end]
expect:
  round: 2
  turn: 0
  allows: [stealth, poison]
