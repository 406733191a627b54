title: Turns go in the round's order
order: [2, 0, 1]
heroes:
  - {class: warrior}
  - {class: mage}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  round: 1
  turn: 0
