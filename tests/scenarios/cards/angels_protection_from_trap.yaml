title: Angel's Protection stops a corrupt hero's trap, and the turn goes on
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: warrior, at: [-2, -2], hp: 2, cards: [angels_protection]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, step W]
expect:
  to_act: 1
  heroes: {1: {at: [-3, -2], hp: 30, faith: 2}, 0: {corruption: 1}}
