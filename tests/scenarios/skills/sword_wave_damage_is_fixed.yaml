title: A Sword Wave's damage is fixed when it starts, though a kill raises the die on STR
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [2, 2], int: [2, 1]}, corruption: 1, corruption_on: str}
  - {class: mage, at: [-2, -2], hp: 5}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
play: [sword_wave E, assign str]
expect:
  heroes: {0: {corruption: 2, corruption_on: str}, 2: {hp: 15}}
