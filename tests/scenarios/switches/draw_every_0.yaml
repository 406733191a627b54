title: With draw_every at 0, a new round brings no card
rules: {deck: {draw_every: 0}}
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
  heroes: {0: {cards: []}, 1: {cards: []}, 2: {cards: []}}
