title: Nobody is pushed off the board
heroes:
  - {class: mage, at: [0, -7], dice: {int: [3, 2]}}
  - {class: warrior, at: [0, -8]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [0, -8], hp: 25}}
