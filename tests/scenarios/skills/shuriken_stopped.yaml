title: A mountain or the board's edge stops a Shuriken, which is then illegal
heroes:
  - {class: rogue, at: [4, 1], dice: {int: [2, 1]}}
  - {class: mage, at: [2, 1]}
  - {class: mage, at: [4, 3]}
sword: [9, -9]
expect:
  allows: [shuriken SE]
  forbids: [shuriken W, shuriken NE]
