title: With no target in its range, Meteor is illegal
rules: {skills: {meteor: {range: 2}}}
heroes:
  - {class: mage, at: [3, 3], dice: {int: [2, 2]}}
  - {class: mage, at: [3, 0], clone: [3, -1]}
  - {class: mage, at: [-1, 3], clone: [3, 0]}
sword: [9, -9]
expect:
  forbids: [meteor p1, meteor clone p2, meteor lich]
