title: A hero's death ends its turn
movement: 9
heroes:
  - {class: warrior, at: [2, -6], hp: 10}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  turn: 1
  to_act: 1
  heroes: {0: {hp: 0, at: null}}
