title: A rogue has 20 HP, 30 from level 5, 40 from level 8 and 50 from level 11
heroes:
  - {class: rogue, dice: {str: [2, 2]}}
  - {class: rogue, dice: {dex: [3, 2]}}
  - {class: rogue, dice: {int: [4, 3]}}
  - {class: rogue, dice: {str: [4, 4]}}
  - {class: rogue, dice: {dex: [5, 5]}}
  - {class: rogue, dice: {int: [6, 5]}}
sword: [9, -9]
expect:
  heroes: {0: {hp: 20}, 1: {hp: 30}, 2: {hp: 30}, 3: {hp: 40}, 4: {hp: 40}, 5: {hp: 50}}
