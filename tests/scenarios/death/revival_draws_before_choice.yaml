title: A reviving hero sees its card before it chooses
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1, corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  to_act: 0
  heroes: {0: {at: [0, -1], cards: [prayer]}}
  allows: [accept, decline]
