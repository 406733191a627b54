title: Revival's wait, HP and cards are ruleset values, and the HP rounds down
rules: {revival: {rounds: 2, hp_percent: 33, cards: 2}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer, growth]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, end, end]
expect:
  round: 3
  heroes: {0: {hp: 9, cards: [growth, prayer]}}
