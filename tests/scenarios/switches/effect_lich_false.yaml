title: Without its effect, the Lich keeps no Meteor off a monster
rules: {monsters: {lich: {effect: false}}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, at: [6, -8], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 5, 5, 5]
play: [end]
expect:
  allows: [meteor lich, meteor troll, meteor golem]
