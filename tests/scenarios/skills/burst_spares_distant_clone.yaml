title: A Burst does not hit a clone that is not adjacent
heroes:
  - {class: mage, at: [3, -2]}
  - {class: mage, at: [-3, -2], dice: {int: [4, 3]}}
  - {class: warrior, at: [-2, -2]}
sword: [9, -9]
play: [clone, end, burst]
expect:
  allows: [meteor clone p0]
