title: Round 60 is played
round: 59
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  round: 60
  to_act: 1
