title: The Golem's sum is dice 5 and 6, and picks the tile it attacks
# 5 + 6 = 11, and 11 mod 4 is tile 3.
order: [1, 2, 3, 0]
turn: 0
heroes:
  - {class: warrior, at: [8, -8]}
  - {class: warrior, at: [8, -9]}
  - {class: warrior, at: [7, -9]}
  - {class: warrior, at: [6, -8]}
sword: [9, -9]
rolls: [6, 1, 5, 2, 4, 3]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 30}, 2: {hp: 30}, 3: {hp: 19}}
