title: Nothing blocks a Magic Arrow
heroes:
  - {class: mage, at: [4, 1]}
  - {class: warrior, at: [2, 1]}
  - {class: rogue}
sword: [9, -9]
play: [arrow p1]
expect:
  heroes: {1: {hp: 28}}
