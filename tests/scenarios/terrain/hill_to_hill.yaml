title: From a hill, another hill or a plain costs 3
movement: 10
heroes:
  - {class: warrior, at: [2, -4]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E, step SE]
expect:
  movement: 4
  heroes: {0: {at: [3, -3]}}
