title: A village and the temple each cost 3, and the temple does not heal
movement: 7
heroes:
  - {class: warrior, at: [0, -2], hp: 5}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step SE, step SE]
expect:
  movement: 1
  ending: null
  heroes: {0: {at: [0, 0], hp: 5}}
