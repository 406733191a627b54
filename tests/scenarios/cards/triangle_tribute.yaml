title: Triangle Tribute corrupts a holy hero, who then learns the sword's place
heroes:
  - {class: warrior, at: [0, -8], offerings: {triangle: 3}, cards: [triangle_tribute]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
play: [card triangle_tribute, decline, assign str]
expect:
  heroes:
    0:
      offerings: {circle: 0, triangle: 2, square: 0}
      demon: 1
      corruption: 1
      corruption_on: str
      cards: [growth]
      knows_sword: true
