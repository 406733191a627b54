title: A Burst that pushes its victim out of the village serves Village Raid
heroes:
  - {class: mage, at: [0, -1], dice: {int: [3, 2]}, cards: [village_raid]}
  - {class: warrior, at: [-1, -1]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [-2, -1]}}
  allows: [card village_raid]
