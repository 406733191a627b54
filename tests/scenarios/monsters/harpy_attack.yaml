title: The Harpy's sum is dice 1, 2 and 3, and picks the tile it attacks
# Sorted 1 1 3 4 5 6, so 5, and 5 mod 3 is tile 2.
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [7, -4]}
  - {class: warrior, at: [6, -2]}
  - {class: warrior, at: [7, -2]}
sword: [9, -9]
rolls: [6, 1, 5, 1, 4, 3]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 30}, 2: {at: [7, -2], hp: 25}}
