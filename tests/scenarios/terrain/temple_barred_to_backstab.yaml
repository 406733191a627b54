title: A corrupt rogue cannot Backstab onto the temple
heroes:
  - {class: rogue, at: [-2, 0], corruption: 1, corruption_on: int}
  - {class: mage, at: [-1, 0]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [attack p1]
  forbids: [backstab E]
