title: An enhanced Burst hits monsters and clones, and moves neither
rules: {turn: {move_after_acting: true}}
movement: 6
heroes:
  - {class: mage, at: [4, 3], dice: {int: [3, 3]}}
  - {class: mage, at: [5, 3], dice: {int: [3, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W, step W, end, enhance, burst]
expect:
  monsters: {lich: {hp: 25}}
  allows: [attack lich, attack clone p0]
