title: A hero whom the Harpy cannot push is attacked
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [6, -2]}
  - {class: warrior, at: [5, -1]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 3, 3, 3]
play: [end]
expect:
  heroes: {0: {at: [6, -2], hp: 23}, 1: {at: [5, -1], hp: 30}}
