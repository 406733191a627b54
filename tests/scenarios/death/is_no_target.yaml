title: A dead hero is no target
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  forbids: [arrow p1, meteor p1, burst]
