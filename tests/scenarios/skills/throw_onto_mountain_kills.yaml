title: A death on the mountain is the thrower's kill
heroes:
  - {class: warrior, at: [4, 1], dice: {str: [3, 2]}}
  - {class: mage, at: [5, 1], hp: 5}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land -1 0, assign str]
expect:
  heroes: {1: {hp: 0, at: null}, 0: {corruption: 1, corruption_on: str}}
