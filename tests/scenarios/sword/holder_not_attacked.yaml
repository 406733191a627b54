title: A monster passes over the holder for another hero
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 4], corruption: 1, corruption_on: int}
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
sword: p0
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 27}}
