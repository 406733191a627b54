title: A trap's kill is no deed, even in its owner's turn
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [0, -7], cards: [first_strike, temptation]}
  - {class: warrior, at: [0, -8], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [trap, step NW, assign str]
expect:
  forbids: [card first_strike, card temptation]
