title: A corrupt hero who revives may turn holy, losing the die and keeping its points and knowledge
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1, corruption: 4, corruption_on: str, demon: 3, knows_sword: true}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, accept]
expect:
  to_act: 1
  heroes: {0: {corruption: 0, corruption_on: null, demon: 3, knows_sword: true}}
