title: Corruption takes effect between the hits of one action, and the die is assigned once
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: mage, at: [-1, -2], hp: 2, corruption: 1, corruption_on: int}
sword: [9, -9]
play: [sword_wave E, assign str]
expect:
  heroes: {0: {corruption: 2, corruption_on: str}}
  allows: [end]
