title: An ending leaves no choice to be made
heroes:
  - {class: mage, at: [-2, 0], dice: {int: [3, 2]}}
  - {class: warrior, at: [-1, 0], corruption: 1, corruption_on: int}
  - {class: warrior, at: [-2, -1], hp: 5}
sword: p1
play: [enhance, burst]
expect:
  to_act: null
  ending: demon
  heroes: {0: {corruption: 1, corruption_on: null}}
