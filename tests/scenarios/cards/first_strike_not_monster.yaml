title: A hit on a monster does not serve First Strike
heroes:
  - {class: warrior, at: [5, 3], cards: [first_strike]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [attack lich]
expect:
  forbids: [card first_strike]
