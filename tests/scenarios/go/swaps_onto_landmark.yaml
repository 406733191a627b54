title: Go ends with a swap when the landmark is occupied
movement: 6
heroes:
  - {class: warrior, at: [0, -2]}
  - {class: mage, at: [0, 0]}
  - {class: rogue}
sword: [9, -9]
play: [go temple]
expect:
  heroes: {0: {at: [0, 0]}, 1: {at: [0, -1]}}
