title: A corrupt hero without the sword cannot swap onto the temple
movement: 9
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: mage, at: [0, 0]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [step SE]
