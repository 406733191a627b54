title: With descending loot, the highest-numbered hero picks first, and so on down
rules: {loot: {order: descending}}
heroes:
  - {class: warrior, at: [0, 7]}
  - {class: mage, at: [1, 7]}
  - {class: rogue, at: [-1, 8]}
monsters: {balrog: {hp: 2}}
sword: [9, -9]
play: [attack balrog, pick circle, pick circle, pick circle, pick triangle, pick square, pick triangle, pick triangle]
expect:
  heroes:
    0: {offerings: {circle: 3, triangle: 2, square: 1}}
    1: {offerings: {circle: 0, triangle: 1, square: 0}}
    2: {offerings: {circle: 0, triangle: 0, square: 2}}
