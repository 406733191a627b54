title: The Harpy pushes a stealthed hero and the sword's holder
order: [1, 2, 0]
turn: 0
heroes:
  - {class: rogue, at: [7, -4]}
  - {class: warrior, at: [6, -2], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
rolls: [1, 3, 3, 3, 3, 3]
play: [stealth, end]
expect:
  heroes: {0: {at: [7, -5]}, 1: {at: [5, -1]}}
