title: Enhance stays ready across turns, and a basic attack does not use it
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, attack p1, end, meteor p1]
expect:
  heroes: {1: {hp: 20}}
