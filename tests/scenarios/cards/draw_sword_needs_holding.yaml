title: Draw the Sword needs the sword in hand, not underfoot
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int, knows_sword: true, cards: [draw_sword]}
  - {class: rogue}
  - {class: rogue}
sword: [-3, -2]
expect:
  allows: [take_sword]
  forbids: [card draw_sword]
