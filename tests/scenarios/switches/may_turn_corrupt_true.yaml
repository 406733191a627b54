title: With may_turn_corrupt, a holy hero may revive corrupt, and the die waits unassigned
rules: {revival: {rounds: 1, may_turn_corrupt: true}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, accept]
expect:
  to_act: 1
  heroes: {0: {corruption: 1, corruption_on: null}}
