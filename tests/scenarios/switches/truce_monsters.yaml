title: The truce does not bind the monsters, so the Harpy still pushes and the Lich attacks
rules: {truce: {rounds: 3}}
round: 2
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: rogue, at: [7, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [3, 3, 3, 3, 3, 3]
play: [end]
expect:
  heroes: {0: {hp: 21}, 1: {at: [7, -1]}}
