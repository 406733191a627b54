title: Without rewards_keep_side, a reward draws the top card
rules: {deck: {rewards_keep_side: false}}
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer, betrayal]
play: [card growth]
expect:
  heroes: {0: {cards: [prayer]}}
