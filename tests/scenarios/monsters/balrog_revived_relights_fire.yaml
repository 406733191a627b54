title: Fire burns again once the Balrog has revived
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [2, -7]}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 0}}
sword: [9, -9]
rolls: [4, 4, 4, 4, 4, 4]
play: [end]
expect:
  monsters: {balrog: {hp: 60}}
  heroes: {0: {hp: 20}}
