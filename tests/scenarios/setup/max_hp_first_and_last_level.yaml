title: At level 2 only a warrior has more than 20 HP, and at level 12 every class has 50
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: mage}
  - {class: warrior, dice: {str: [6, 6]}}
  - {class: rogue, dice: {dex: [6, 6]}}
  - {class: mage, dice: {int: [6, 6]}}
sword: [9, -9]
expect:
  heroes:
    0: {hp: 30, dice: {str: [1, 1], dex: [1, 1], int: [1, 1]}}
    1: {hp: 20}
    2: {hp: 20}
    3: {hp: 50}
    4: {hp: 50}
    5: {hp: 50}
