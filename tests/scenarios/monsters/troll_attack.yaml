title: The Troll's sum is dice 1 and 6, and picks the tile it attacks
# 1 + 6 = 7, and 7 mod 5 is tile 2.
order: [1, 2, 3, 4, 0]
turn: 0
heroes:
  - {class: warrior, at: [-5, 8]}
  - {class: warrior, at: [-5, 7]}
  - {class: warrior, at: [-6, 7]}
  - {class: warrior, at: [-7, 8]}
  - {class: warrior, at: [-6, 9]}
sword: [9, -9]
rolls: [3, 6, 5, 1, 2, 3]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 30}, 2: {hp: 23}, 3: {hp: 30}, 4: {hp: 30}}
