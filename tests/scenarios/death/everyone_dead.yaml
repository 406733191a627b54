title: With everyone dead the rounds go on until they revive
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
  round: 4
  heroes: {0: {hp: 15}, 1: {hp: 10}, 2: {hp: 10}}
