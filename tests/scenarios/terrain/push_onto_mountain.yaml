title: A push may end on a mountain, and deals no damage
heroes:
  - {class: mage, at: [5, 1], dice: {int: [3, 2]}}
  - {class: warrior, at: [4, 1]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [3, 1], hp: 25}}
