title: Burst needs an adjacent target
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [burst]
