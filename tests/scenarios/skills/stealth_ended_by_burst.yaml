title: A Burst reaches a stealthed hero, whose stealth ends
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end, burst]
expect:
  heroes: {0: {hp: 17}}
  allows: [attack p0]
