title: Go stops when the hero is hurt
movement: 12
heroes:
  - {class: warrior, at: [2, -6]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go castle]
expect:
  movement: 9
  heroes: {0: {at: [2, -7], hp: 20}}
  allows: [go castle]
