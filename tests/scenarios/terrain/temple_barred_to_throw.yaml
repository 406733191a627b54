title: A corrupt hero cannot be thrown onto the temple
heroes:
  - {class: warrior, at: [-2, 0]}
  - {class: mage, at: [-3, 0], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [throw p1]
expect:
  allows: [land 1 0]
  forbids: [land 2 0]
