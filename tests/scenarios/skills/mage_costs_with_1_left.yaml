title: With 1 INT left a mage can cast nothing
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [enhance]
expect:
  forbids: [arrow p1, clone, burst, meteor p1]
