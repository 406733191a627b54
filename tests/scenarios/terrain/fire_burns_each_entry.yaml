title: Each fire tile costs 3 and deals 10 on entry
movement: 9
heroes:
  - {class: warrior, at: [2, -6]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW, step NE]
expect:
  movement: 3
  heroes: {0: {at: [3, -8], hp: 10}}
