title: Burst reaches north-east, west and south-east too
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-2, -3]}
  - {class: warrior, at: [-4, -2]}
  - {class: warrior, at: [-3, -1]}
sword: [9, -9]
play: [burst]
expect:
  heroes: {1: {hp: 27}, 2: {hp: 27}, 3: {hp: 27}}
