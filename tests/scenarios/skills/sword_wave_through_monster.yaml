title: A Sword Wave hits a monster and the hero behind it
heroes:
  - {class: warrior, at: [7, 2], dice: {str: [3, 2], int: [2, 1]}}
  - {class: mage, at: [5, 4]}
  - {class: rogue}
sword: [9, -9]
play: [sword_wave SW]
expect:
  monsters: {lich: {hp: 25}}
  heroes: {0: {essence: 5}, 1: {hp: 15}}
