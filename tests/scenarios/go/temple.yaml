title: Go walks to the temple and stops there
movement: 20
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go temple]
expect:
  movement: 5
  heroes: {0: {at: [0, 0]}}
  forbids: [go temple]
