title: Magic Arrow reaches an adjacent monster
heroes:
  - {class: mage, at: [5, 3], dice: {int: [3, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [arrow lich]
expect:
  monsters: {lich: {hp: 25}}
  heroes: {0: {essence: 5}}
