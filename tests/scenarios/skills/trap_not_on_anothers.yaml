title: No trap is laid on a tile that holds another rogue's
# Revival puts p1 on p0's trap without setting it off.
rules: {revival: {rounds: 1}, turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 0
movement: 3
heroes:
  - {class: rogue, at: [-1, 1]}
  - {class: rogue, at: [5, 3], hp: 1}
  - {class: warrior}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [trap, step W, end]
expect:
  turn: 1
  heroes: {1: {at: [-1, 1], hp: 10}}
  allows: [poison]
  forbids: [trap]
