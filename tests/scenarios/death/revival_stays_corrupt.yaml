title: A corrupt hero who revives may stay corrupt, with the die where it was
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [5, 3], hp: 1, corruption: 4, corruption_on: str}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, decline]
expect:
  to_act: 0
  heroes: {0: {corruption: 4, corruption_on: str}}
  allows: [end]
