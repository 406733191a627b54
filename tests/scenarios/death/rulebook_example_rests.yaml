title: The rulebook's example, in which a hero killed by a monster sits out the next two rounds
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 3}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, end, end, end]
expect:
  round: 3
  heroes: {0: {hp: 0, at: null}}
