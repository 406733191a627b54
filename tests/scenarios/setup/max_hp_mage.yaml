title: A mage has 20 HP, 30 from level 8 and 40 at level 11
heroes:
  - {class: mage, dice: {str: [2, 2]}}
  - {class: mage, dice: {dex: [3, 2]}}
  - {class: mage, dice: {int: [4, 3]}}
  - {class: mage, dice: {str: [4, 4]}}
  - {class: mage, dice: {dex: [5, 5]}}
  - {class: mage, dice: {int: [6, 5]}}
sword: [9, -9]
expect:
  heroes: {0: {hp: 20}, 1: {hp: 20}, 2: {hp: 20}, 3: {hp: 30}, 4: {hp: 30}, 5: {hp: 40}}
