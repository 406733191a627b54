title: With 3 INT a mage can cast all but Meteor
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [burst]
  forbids: [meteor p1]
