title: Hits below its owner's INT leave a clone, and do not add up
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 2]}}
  - {class: mage, at: [-2, -2], dice: {str: [2, 2], int: [2, 2]}}
  - {class: mage, dice: {int: [2, 2]}}
sword: [9, -9]
play: [clone, end, attack clone p0, arrow clone p0, end]
expect:
  allows: [meteor clone p0]
