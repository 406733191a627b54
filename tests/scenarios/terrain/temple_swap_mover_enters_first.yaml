title: In a swap both move, then the mover enters, so an ending comes before the other's trap
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [1, 0], corruption: 1, corruption_on: int}
  - {class: warrior, at: [0, 0]}
  - {class: rogue}
sword: p0
play: [trap, step W]
expect:
  ending: demon
  heroes: {0: {at: [0, 0]}, 1: {at: [1, 0], hp: 30}}
