title: A push onto an occupied landmark swaps nobody
heroes:
  - {class: mage, at: [-2, 0], dice: {int: [3, 2]}}
  - {class: warrior, at: [-1, 0]}
  - {class: warrior, at: [0, 0]}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [-1, 0]}, 2: {at: [0, 0]}}
