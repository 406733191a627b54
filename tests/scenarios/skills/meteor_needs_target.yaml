title: Meteor cannot aim at a dead monster
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
monsters: {troll: {hp: 0}}
sword: [9, -9]
expect:
  allows: [meteor lich]
  forbids: [meteor troll]
