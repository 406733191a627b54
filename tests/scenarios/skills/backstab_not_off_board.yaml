title: Backstab is illegal if the far side is off the board
heroes:
  - {class: rogue, at: [5, 3]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [attack lich]
  forbids: [backstab E]
