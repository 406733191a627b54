title: Go home stops on any tile of the hero's own village
movement: 12
heroes:
  - {class: warrior, at: [-3, 0]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go home]
expect:
  movement: 6
  heroes: {0: {at: [-1, 0]}}
  forbids: [go home]
