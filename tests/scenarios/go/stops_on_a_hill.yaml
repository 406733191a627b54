title: Go counts a hill as 3, though climbing it takes all the movement
movement: 14
heroes:
  - {class: warrior, at: [2, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go castle]
expect:
  movement: 0
  heroes: {0: {at: [2, -4]}}
