title: A trap fires on a hero thrown onto it
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: warrior, at: [-1, -2]}
  - {class: mage, at: [0, -2]}
sword: [9, -9]
play: [trap, step W, end, throw p2, land -2 0]
expect:
  heroes: {2: {at: [-3, -2], hp: 16}}
