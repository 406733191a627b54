title: An enhanced Meteor deals twice INT
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [enhance, meteor balrog]
expect:
  monsters: {balrog: {hp: 48}}
  heroes: {0: {essence: 12}}
