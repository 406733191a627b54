title: An enhanced Meteor's range still counts from the mage, and not from its clone
rules: {skills: {meteor: {range: 3}}}
heroes:
  - {class: mage, at: [2, 3], dice: {int: [2, 2]}, clone: [5, 3], readied: true}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [meteor lich]
