title: A push may end on a lake
heroes:
  - {class: mage, at: [3, -2], dice: {int: [3, 2]}}
  - {class: warrior, at: [4, -2]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [5, -2], hp: 25}}
