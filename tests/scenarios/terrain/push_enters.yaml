title: A pushed hero enters the tile, and the fire's kill is nobody's
heroes:
  - {class: mage, at: [2, -5], dice: {int: [3, 2]}}
  - {class: warrior, at: [2, -6], hp: 15}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {hp: 0, at: null}, 0: {corruption: 0}}
