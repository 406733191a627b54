title: Backstab cannot name a dead monster, or an empty tile
heroes:
  - {class: rogue, at: [7, 2]}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
expect:
  forbids: [backstab SW, backstab W]
