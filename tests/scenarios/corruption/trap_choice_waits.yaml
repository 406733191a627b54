title: A trap owner's choice is not asked during another's turn
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, step W]
expect:
  to_act: 2
  heroes: {0: {corruption: 0}}
  allows: [end]
