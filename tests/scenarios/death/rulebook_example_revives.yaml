title: The rulebook's example, in which a hero killed by a monster in round 1 revives in round 4
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 3}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, end, end, end, end]
expect:
  round: 4
  heroes: {0: {at: [0, -1], hp: 15, cards: [growth]}}
