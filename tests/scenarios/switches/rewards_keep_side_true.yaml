title: With rewards_keep_side, a demon card draws the topmost demon card
rules: {deck: {rewards_keep_side: true}}
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer, betrayal, temptation]
play: [card growth]
expect:
  heroes: {0: {cards: [betrayal]}}
