title: The ways of a corrupt hero without the sword go round the temple
movement: 12
heroes:
  - {class: warrior, at: [-1, 0], corruption: 1, corruption_on: int}
  - {class: mage, at: [2, 0]}
  - {class: rogue}
sword: [9, -9]
play: [go p1]
expect:
  movement: 3
  heroes: {0: {at: [2, -1]}}
