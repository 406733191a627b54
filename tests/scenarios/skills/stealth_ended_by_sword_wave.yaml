title: A Sword Wave reaches a stealthed hero, whose stealth ends
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -2], dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end, sword_wave W]
expect:
  heroes: {0: {hp: 18}}
  allows: [attack p0]
