title: The round limit is a ruleset value, and stops a game in which everyone is dead
rules: {max_rounds: 2}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: mage, at: [7, -4], hp: 1}
  - {class: rogue, at: [0, 7], hp: 1}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  to_act: null
  ending: null
  winners: []
