title: A dead monster does not attack
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {hp: 30}}
