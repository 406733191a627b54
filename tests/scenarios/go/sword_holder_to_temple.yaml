title: The sword's holder can go to the temple, but not to the sword
movement: 3
heroes:
  - {class: warrior, at: [-3, 0], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: p0
expect:
  allows: [go temple]
  forbids: [go sword]
