title: In the truce, a hero on the temple is still swapped off it
rules: {truce: {rounds: 3}}
round: 3
movement: 3
heroes:
  - {class: warrior, at: [1, 0]}
  - {class: rogue, at: [0, 0]}
  - {class: rogue}
sword: [9, -9]
play: [step W]
expect:
  heroes: {0: {at: [0, 0]}, 1: {at: [1, 0]}}
