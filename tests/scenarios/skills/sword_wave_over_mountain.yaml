title: Nothing blocks a Sword Wave, and it hits a hero on a mountain
heroes:
  - {class: warrior, at: [4, 1], dice: {str: [3, 2], int: [2, 1]}}
  - {class: mage, at: [3, 1]}
  - {class: mage, at: [2, 1]}
sword: [9, -9]
play: [sword_wave W]
expect:
  heroes: {1: {hp: 15}, 2: {hp: 15}}
