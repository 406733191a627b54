title: A corrupt warrior cannot Charge onto the temple
heroes:
  - {class: warrior, at: [-1, 0], corruption: 1, corruption_on: int}
  - {class: mage, at: [1, 0]}
  - {class: rogue, at: [5, 0]}
sword: [9, -9]
expect:
  forbids: [charge E]
