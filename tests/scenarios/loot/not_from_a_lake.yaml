title: A hero on a lake beside the lair gets no loot
heroes:
  - {class: warrior, at: [7, -2]}
  - {class: mage, at: [6, -3]}
  - {class: rogue}
monsters: {harpy: {hp: 2}}
sword: [9, -9]
play: [attack harpy, pick circle]
expect:
  heroes:
    0: {offerings: {circle: 1, triangle: 1, square: 0}}
    1: {offerings: {circle: 0, triangle: 0, square: 0}}
