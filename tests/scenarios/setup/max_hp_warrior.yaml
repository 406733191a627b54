title: A warrior has 30 HP, 40 from level 8 and 50 from level 11
heroes:
  - {class: warrior, dice: {str: [2, 2]}}
  - {class: warrior, dice: {dex: [3, 2]}}
  - {class: warrior, dice: {int: [4, 3]}}
  - {class: warrior, dice: {str: [4, 4]}}
  - {class: warrior, dice: {dex: [5, 5]}}
  - {class: warrior, dice: {int: [6, 5]}}
sword: [9, -9]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 30}, 2: {hp: 30}, 3: {hp: 40}, 4: {hp: 40}, 5: {hp: 50}}
