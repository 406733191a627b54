title: On 6 the Harpy pushes nobody
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [6, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [2, 2, 2, 2, 2, 2]
play: [end]
expect:
  heroes: {0: {at: [6, -2], hp: 24}}
