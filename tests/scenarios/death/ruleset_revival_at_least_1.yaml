title: A hero revives with at least 1 HP
rules: {revival: {rounds: 1, hp_percent: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {at: [0, -1], hp: 1}}
