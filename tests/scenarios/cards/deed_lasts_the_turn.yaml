title: A deed card may be completed later in the turn
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, iron_stance]
expect:
  allows: [card first_strike]
