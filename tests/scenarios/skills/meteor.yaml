title: Meteor deals INT on one tile at any distance
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [4, 2]}
  - {class: warrior, at: [5, 2]}
sword: [9, -9]
play: [meteor p1]
expect:
  heroes: {0: {cooldowns: {meteor: 3}}, 1: {hp: 26}, 2: {hp: 30}}
