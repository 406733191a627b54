title: With nobody on the rolled tile a monster attacks the lowest-numbered hero
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: warrior, at: [6, 2]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 27}}
