title: With no truce, a hero may be attacked in round 1
rules: {truce: {rounds: 0}}
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [6, 6]}}
  - {class: rogue, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {1: {hp: 18}}
