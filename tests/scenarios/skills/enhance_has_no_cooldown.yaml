title: Enhance is used up by one skill, and can be cast again at once
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [4, 4]}}
  - {class: warrior, at: [3, -2]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, meteor p1]
expect:
  allows: [enhance]
