title: The Grindylow does not bind a hero to whom it deals 0
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-6, 3], dice: {str: [4, 3]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 4, 4, 4, 6, 6]
play: [iron_stance, end]
expect:
  movement: 14
  heroes: {0: {hp: 30}}
