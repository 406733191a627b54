title: A throw onto a mountain deals STR
heroes:
  - {class: warrior, at: [4, 1], dice: {str: [3, 2]}}
  - {class: mage, at: [5, 1]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land -1 0]
expect:
  heroes: {1: {at: [3, 1], hp: 15}}
