title: A Shuriken passes a clone by
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-2, -2]}
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, end, shuriken E]
expect:
  heroes: {0: {hp: 12}}
  allows: [attack clone p0]
