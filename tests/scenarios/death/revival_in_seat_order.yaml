title: Heroes revive in seat order, whatever the turn order
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: warrior, at: [7, -4], hp: 1}
  - {class: rogue}
sword: [9, -9]
deck: [prayer, growth]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {at: [0, -1], cards: [prayer]}, 1: {at: [-1, 0], cards: [growth]}}
