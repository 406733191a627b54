title: Prayer, the Offering cards and God's Victory need the temple
heroes:
  - class: warrior
    at: [0, -8]
    offerings: {circle: 3, triangle: 3, square: 3}
    cards: [circle_offering, gods_victory, prayer, square_offering, triangle_offering]
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card prayer, card circle_offering, card triangle_offering, card square_offering, card gods_victory]
