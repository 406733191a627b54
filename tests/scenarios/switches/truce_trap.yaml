title: In the truce, a trap does not go off, and stays
rules: {truce: {rounds: 3}}
round: 3
movement: 3
heroes:
  - {class: warrior, at: [-2, -2]}
  - {class: rogue, at: [4, 0], traps: [[-3, -2]]}
  - {class: rogue}
sword: [9, -9]
play: [step W]
expect:
  heroes: {0: {hp: 30}, 1: {traps: [[-3, -2]], stealthed: false}}
