title: The Balrog's sum is all six dice, and picks the tile it attacks
# The sum is 22, and 22 mod 3 is tile 1.
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [1, 7]}
  - {class: warrior, at: [0, 7]}
  - {class: warrior, at: [-1, 8]}
sword: [9, -9]
rolls: [6, 2, 5, 2, 4, 3]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 8}, 2: {hp: 30}}
