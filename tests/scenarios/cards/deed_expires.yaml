title: A deed expires when the turn ends
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, end]
expect:
  turn: 0
  forbids: [card first_strike]
