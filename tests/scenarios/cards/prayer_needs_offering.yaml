title: Prayer and the Offering cards need an offering
heroes:
  - {class: warrior, at: [0, 0], cards: [circle_offering, prayer, square_offering, triangle_offering]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card prayer, card circle_offering, card triangle_offering, card square_offering]
