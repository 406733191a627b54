title: The rulebook's example, in which the Balrog's killer takes 4 and the rest go to B, A, C, B, A
# A is p0 on tile 1, B is p1 on tile 0 and C is p2 on tile 2. The last two squares need no pick.
heroes:
  - {class: warrior, at: [0, 7]}
  - {class: mage, at: [1, 7]}
  - {class: rogue, at: [-1, 8]}
monsters: {balrog: {hp: 2}}
sword: [9, -9]
play: [attack balrog, pick circle, pick circle, pick circle, pick triangle, pick square, pick triangle, pick triangle]
expect:
  to_act: 0
  heroes:
    0: {offerings: {circle: 3, triangle: 2, square: 1}}
    1: {offerings: {circle: 0, triangle: 0, square: 2}}
    2: {offerings: {circle: 0, triangle: 1, square: 0}}
  allows: [end]
