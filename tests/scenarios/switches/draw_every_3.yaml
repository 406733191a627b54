title: With draw_every at 3, each hero draws in seat order as round 6 begins
rules: {deck: {draw_every: 3}}
round: 5
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer, growth, betrayal]
play: [end]
expect:
  round: 6
  heroes: {0: {cards: [prayer]}, 1: {cards: [growth]}, 2: {cards: [betrayal]}}
