title: With its default range, Meteor reaches across the board, but not the dead
rules: {skills: {meteor: {range: 99}}}
heroes:
  - {class: mage, at: [9, -9], dice: {int: [2, 2]}}
  - {class: rogue, at: [-6, 6]}
  - {class: rogue, hp: 0}
sword: [3, 0]
expect:
  allows: [meteor p1, meteor troll]
  forbids: [meteor p2]
