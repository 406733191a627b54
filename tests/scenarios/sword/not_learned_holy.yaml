title: A holy hero on the castle learns nothing
movement: 3
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  heroes: {0: {knows_sword: false}}
