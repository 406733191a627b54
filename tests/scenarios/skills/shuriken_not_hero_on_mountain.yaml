title: A mountain stops a Shuriken even with a hero on it
heroes:
  - {class: rogue, at: [4, 1], dice: {int: [2, 1]}}
  - {class: mage, at: [3, 1]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [shuriken W]
