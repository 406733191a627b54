title: 3 movement is enough to climb a hill
movement: 3
heroes:
  - {class: warrior, at: [1, 2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E]
expect:
  movement: 0
  heroes: {0: {at: [2, 2]}}
