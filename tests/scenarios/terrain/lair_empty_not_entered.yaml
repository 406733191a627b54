title: The lair of a dead monster is never entered
movement: 12
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
expect:
  allows: [step W]
  forbids: [step E]
