title: One roll of six dice serves every monster, and the next dice are the next turn's
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: warrior, at: [6, -8]}
  - {class: warrior, at: [0, 7]}
sword: [9, -9]
rolls: [1, 1, 1, 1, 2, 3, 4, 5]
play: [end]
expect:
  movement: 11
  heroes: {0: {hp: 24}, 1: {hp: 25}, 2: {hp: 21}}
