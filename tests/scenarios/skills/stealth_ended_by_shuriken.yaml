title: A Shuriken reaches a stealthed hero, whose stealth ends
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue, at: [-2, -2], dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end, shuriken W]
expect:
  heroes: {0: {hp: 18}}
  allows: [attack p0]
