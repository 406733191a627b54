title: An enhanced Magic Arrow reaches a monster beside the clone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [5, 3], dice: {int: [3, 3]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W, enhance, arrow lich]
expect:
  monsters: {lich: {hp: 24}}
  heroes: {0: {essence: 6}}
