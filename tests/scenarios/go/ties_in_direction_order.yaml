title: Of equally good steps go takes the first in direction order, until movement runs out
movement: 8
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go temple]
expect:
  movement: 2
  heroes: {0: {at: [-1, -2]}}
  forbids: [go temple]
