title: Go stops beside a hero on a landmark, without swapping
movement: 14
heroes:
  - {class: warrior, at: [0, -2]}
  - {class: mage, at: [0, 0]}
  - {class: rogue}
sword: [9, -9]
play: [go p1]
expect:
  heroes: {0: {at: [0, -1]}, 1: {at: [0, 0]}}
