title: The ways of a holy hero cross the temple
movement: 12
heroes:
  - {class: warrior, at: [-1, 0]}
  - {class: mage, at: [2, 0]}
  - {class: rogue}
sword: [9, -9]
play: [go p1]
expect:
  movement: 6
  heroes: {0: {at: [1, 0]}}
