title: A hill cannot be climbed with less than 3 movement
movement: 2
heroes:
  - {class: warrior, at: [1, 2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [step E]
