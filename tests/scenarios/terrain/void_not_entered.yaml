title: Nobody steps off the board
movement: 12
heroes:
  - {class: warrior, at: [0, -8]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [step E, step SW, step SE]
  forbids: [step NE, step NW, step W]
