title: With a range, Meteor reaches heroes, clones and monsters that far away and no farther
rules: {skills: {meteor: {range: 3}}}
heroes:
  - {class: mage, at: [3, 3], dice: {int: [2, 2]}}
  - {class: mage, at: [3, 0], clone: [3, -1]}
  - {class: mage, at: [-1, 3], clone: [3, 0]}
sword: [9, -9]
expect:
  allows: [meteor p1, meteor clone p2, meteor lich]
  forbids: [meteor p2, meteor clone p1, meteor balrog]
