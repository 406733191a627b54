title: With draw_every at 3, nobody draws as round 7 begins
rules: {deck: {draw_every: 3}}
round: 6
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
  round: 7
  heroes: {0: {cards: []}, 1: {cards: []}, 2: {cards: []}}
