title: A holder who revives no longer has the sword
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
rolls: [1, 1, 1, 1, 1, 1]
play: [attack p1, decline, end, decline]
expect:
  turn: 1
  heroes: {1: {at: [0, -1]}}
  allows: [go sword]
  forbids: [step SE]
