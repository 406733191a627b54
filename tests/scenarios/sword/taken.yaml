title: A corrupt hero who knows the place takes the sword there, without ending movement
movement: 6
heroes:
  - {class: warrior, at: [0, -2], corruption: 1, corruption_on: int, knows_sword: true}
  - {class: rogue}
  - {class: rogue}
sword: [0, -2]
play: [take_sword, step SE]
expect:
  allows: [step SE]
  forbids: [take_sword]
