title: A monster passes over a stealthed hero for another
order: [1, 2, 0]
turn: 0
heroes:
  - {class: rogue, at: [5, 4]}
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [stealth, end]
expect:
  heroes: {0: {hp: 20}, 1: {hp: 27}}
