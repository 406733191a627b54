title: The game stops with no winner when round 60 has ended, monster phase included
round: 60
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], faith: 9}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  to_act: null
  ending: null
  winners: []
  heroes: {0: {hp: 27}}
