title: A stealthed hero cannot be named by Backstab, and still blocks the way
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue, at: [-2, -2], dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end]
expect:
  allows: [shuriken W]
  forbids: [backstab W, step W]
