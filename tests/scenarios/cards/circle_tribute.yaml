title: Circle Tribute pays a demon point for each circle, but raises the die by 1 in all
heroes:
  - class: warrior
    at: [0, -8]
    offerings: {circle: 3, triangle: 1}
    corruption: 2
    corruption_on: str
    cards: [circle_tribute]
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
play: [card circle_tribute, accept, accept, assign dex]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 1, square: 0}, demon: 3, corruption: 3, corruption_on: dex, cards: [growth]}
