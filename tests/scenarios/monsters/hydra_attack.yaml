title: The Hydra's sum is dice 1, 2, 5 and 6, and picks the tile it attacks
# 1 + 2 + 5 + 6 = 14, and 14 mod 3 is tile 2.
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-6, -2]}
  - {class: warrior, at: [-8, -1]}
  - {class: warrior, at: [-7, -1]}
sword: [9, -9]
rolls: [6, 1, 5, 2, 4, 3]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 30}, 2: {hp: 16}}
