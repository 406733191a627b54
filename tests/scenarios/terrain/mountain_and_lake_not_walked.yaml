title: Nobody steps onto a mountain or a lake
movement: 12
heroes:
  - {class: warrior, at: [6, 1]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [step NW, step W, step SW, step SE]
  forbids: [step E, step NE]
