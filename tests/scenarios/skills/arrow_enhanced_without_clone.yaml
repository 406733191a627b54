title: With no clone out, a Magic Arrow is cast plain and Enhance stays ready
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [4, 4]}}
  - {class: warrior, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, arrow p1, meteor p1]
expect:
  heroes: {1: {hp: 6}}
