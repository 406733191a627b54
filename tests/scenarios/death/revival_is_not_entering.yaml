title: Being placed at home sets off no trap
rules: {revival: {rounds: 1}, turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 0
movement: 3
heroes:
  - {class: rogue, at: [0, -1]}
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [trap, step NW, end]
expect:
  heroes: {1: {at: [0, -1], hp: 15}}
