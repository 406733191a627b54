title: A corrupt hero without the sword cannot step onto the temple
movement: 9
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [step NW]
  forbids: [step SE, go temple]
