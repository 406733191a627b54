title: Without may_turn_corrupt, a holy hero who revives is asked nothing
rules: {revival: {rounds: 1, may_turn_corrupt: false}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  to_act: 1
  heroes: {0: {hp: 15, corruption: 0}}
