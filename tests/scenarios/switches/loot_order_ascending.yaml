title: With ascending loot, the lowest-numbered hero picks first
rules: {loot: {order: ascending}}
heroes:
  - {class: warrior, at: [6, -2]}
  - {class: mage, at: [7, -4]}
  - {class: rogue, at: [7, -2]}
monsters: {harpy: {hp: 2}}
sword: [9, -9]
play: [attack harpy, pick circle]
expect:
  heroes:
    1: {offerings: {circle: 0, triangle: 1, square: 0}}
    2: {offerings: {circle: 0, triangle: 0, square: 0}}
