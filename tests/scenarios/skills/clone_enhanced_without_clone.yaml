title: With no clone out, Clone is cast plain and Enhance stays ready
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [4, 4]}}
  - {class: warrior, at: [3, -2]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, clone, meteor p1]
expect:
  heroes: {0: {at: [-3, -2]}, 1: {hp: 14}}
