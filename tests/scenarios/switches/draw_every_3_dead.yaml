title: The dead miss the round's draw, even one who then revives and draws for that
rules: {deck: {draw_every: 3}}
round: 5
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue, hp: 0, revives: 6}
  - {class: rogue, hp: 0, revives: 7}
sword: [9, -9]
deck: [prayer, growth, betrayal]
play: [end]
expect:
  heroes: {0: {cards: [prayer]}, 1: {cards: [growth]}, 2: {cards: []}}
