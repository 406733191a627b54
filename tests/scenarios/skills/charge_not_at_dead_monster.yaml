title: Charge cannot aim at a dead monster
heroes:
  - {class: warrior, at: [4, 3]}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
expect:
  forbids: [charge E]
