title: The corpse goes on revival
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 3, offerings: {circle: 1}}
  - {class: warrior, at: [4, 3]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, step E]
expect:
  heroes: {1: {at: [5, 3]}}
  forbids: [loot]
