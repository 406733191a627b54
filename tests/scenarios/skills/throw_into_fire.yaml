title: A thrown hero enters the tile, and the fire's kill is nobody's
heroes:
  - {class: warrior, at: [2, -5]}
  - {class: mage, at: [2, -6], hp: 10}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land 0 -2]
expect:
  heroes: {1: {hp: 0, at: null}, 0: {corruption: 0}}
