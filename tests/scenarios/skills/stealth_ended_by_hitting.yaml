title: Making a hit ends stealth
heroes:
  - {class: rogue, at: [5, 3]}
  - {class: warrior, at: [4, 3]}
  - {class: rogue}
sword: [9, -9]
play: [stealth, attack lich, end]
expect:
  allows: [attack p0]
