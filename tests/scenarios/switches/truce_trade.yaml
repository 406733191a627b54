title: In the truce, heroes still trade
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: rogue, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, accept]
expect:
  heroes: {1: {offerings: {circle: 1}}}
