title: A Tribute card needs the castle
heroes:
  - class: warrior
    at: [0, 0]
    offerings: {circle: 1, triangle: 1, square: 1}
    cards: [circle_tribute, square_tribute, triangle_tribute]
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card circle_tribute, card triangle_tribute, card square_tribute]
