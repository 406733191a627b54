title: Each monster's loot starts again from the lowest-numbered tile
rules: {skills: {meteor: {cost: 2, cooldown: 0}}}
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [7, -4]}
  - {class: warrior, at: [6, -2]}
  - {class: warrior, at: [-6, 3]}
  - {class: warrior, at: [-6, 2]}
monsters: {harpy: {hp: 4}, grindylow: {hp: 4}}
sword: [9, -9]
play: [meteor harpy, pick circle, meteor grindylow, pick square]
expect:
  heroes:
    1: {offerings: {circle: 0, triangle: 1, square: 0}}
    3: {offerings: {circle: 0, triangle: 1, square: 0}}
    4: {offerings: {circle: 0, triangle: 0, square: 0}}
