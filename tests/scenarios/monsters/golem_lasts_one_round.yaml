title: The Golem's effect lasts one round
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [6, -8], dice: {str: [3, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 6, 6, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [end, end, end, end, attack golem]
expect:
  round: 3
  monsters: {golem: {hp: 45}}
