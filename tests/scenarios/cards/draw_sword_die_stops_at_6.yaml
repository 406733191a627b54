title: A card raises the die no higher than 6
heroes:
  - {class: warrior, at: [-3, -2], corruption: 5, corruption_on: dex, cards: [draw_sword]}
  - {class: rogue}
  - {class: rogue}
sword: p0
play: [card draw_sword, assign str]
expect:
  heroes: {0: {corruption: 6, corruption_on: str}}
