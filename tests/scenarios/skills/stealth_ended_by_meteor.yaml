title: A Meteor reaches a stealthed hero, whose stealth ends
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end, meteor p0]
expect:
  heroes: {0: {hp: 16}}
  allows: [attack p0]
