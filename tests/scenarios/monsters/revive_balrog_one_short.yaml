title: The Balrog stays dead on 23
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 0}}
sword: [9, -9]
rolls: [1, 3, 4, 4, 5, 6]
play: [end]
expect:
  monsters: {balrog: {hp: 0}}
