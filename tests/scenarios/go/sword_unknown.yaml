title: A hero who does not know the sword's place cannot go there
movement: 14
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [0, -2]
expect:
  forbids: [go sword]
