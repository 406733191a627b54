title: Skills still hurt a hardened Golem
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [6, -8], dice: {str: [3, 2], int: [2, 1]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 6, 6]
play: [end, sword_wave E]
expect:
  monsters: {golem: {hp: 45}}
  heroes: {0: {essence: 5}}
