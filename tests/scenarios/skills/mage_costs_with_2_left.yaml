title: With 2 INT a mage can cast all but Burst and Meteor
heroes:
  - {class: mage, at: [-3, -2]}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [enhance, arrow p1, clone]
  forbids: [burst, meteor p1]
