title: The Grindylow binds a hero to whom it deals 1
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-6, 3], dice: {str: [3, 3]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 4, 4, 4, 6, 6]
play: [iron_stance, end]
expect:
  movement: 0
  heroes: {0: {hp: 29}}
