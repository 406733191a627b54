title: Each of the six directions is its axial offset
movement: 21
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NE, step W, step SW, step SE, step E, step E, step NW]
expect:
  movement: 0
  heroes: {0: {at: [-2, -2]}}
