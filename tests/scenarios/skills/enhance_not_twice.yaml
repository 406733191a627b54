title: Enhance is illegal while it is ready
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [enhance]
expect:
  allows: [clone]
  forbids: [enhance]
