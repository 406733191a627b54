title: Nobody is pushed into a living hero
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: warrior, at: [-1, -2]}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [-2, -2], hp: 25}, 2: {at: [-1, -2], hp: 30}}
