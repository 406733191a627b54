title: Nobody is pushed into a lair, even an empty one
heroes:
  - {class: mage, at: [4, 3], dice: {int: [3, 2]}}
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [5, 3], hp: 25}}
