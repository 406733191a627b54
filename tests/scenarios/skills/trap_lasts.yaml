title: A trap lasts from round to round
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trap, end, step W, end, step W]
expect:
  round: 2
  heroes: {1: {hp: 26}}
