title: A die that rose outside its owner's turn stays on its old stat
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], corruption: 1, corruption_on: str}
  - {class: warrior, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, step W]
expect:
  to_act: 2
  heroes: {0: {corruption: 2, corruption_on: str}}
