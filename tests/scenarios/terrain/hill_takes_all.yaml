title: Climbing a hill takes all the movement left
movement: 11
heroes:
  - {class: warrior, at: [1, 2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E]
expect:
  movement: 0
  heroes: {0: {at: [2, 2]}}
