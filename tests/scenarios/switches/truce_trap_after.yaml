title: After the truce, a trap goes off when it is next entered, and not under a hero who stands on it
rules: {truce: {rounds: 3}}
round: 3
order: [1, 2, 0]
turn: 0
movement: 6
heroes:
  - {class: warrior, at: [-2, -2]}
  - {class: rogue, at: [4, 0], traps: [[-3, -2]]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 6, 6]
play: [step W, end, step E, step W]
expect:
  round: 4
  movement: 8
  heroes: {0: {hp: 28}, 1: {traps: [], stealthed: true}}
