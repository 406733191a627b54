title: The lair of a living monster is never entered
movement: 12
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [step W]
  forbids: [step E]
