title: A killing hit in a village serves Village Raid
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}, cards: [village_raid]}
  - {class: mage, hp: 4}
  - {class: rogue}
sword: [9, -9]
play: [meteor p1, assign str]
expect:
  allows: [card village_raid]
