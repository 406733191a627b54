title: Draw the Sword pays the holder 3 demon points, die +3 and a card
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int, cards: [draw_sword]}
  - {class: rogue}
  - {class: rogue}
sword: p0
deck: [growth]
play: [card draw_sword, assign str]
expect:
  heroes: {0: {demon: 3, corruption: 4, corruption_on: str, cards: [growth]}}
