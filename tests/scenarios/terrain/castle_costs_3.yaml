title: A step onto the castle costs 3
movement: 4
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  movement: 1
  heroes: {0: {at: [0, -8], hp: 30}}
