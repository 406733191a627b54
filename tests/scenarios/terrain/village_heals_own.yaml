title: Ending a turn in the village of one's class heals 10
heroes:
  - {class: warrior, at: [0, -1], hp: 5}
  - {class: mage, at: [1, -1], hp: 5}
  - {class: rogue, at: [0, 1], hp: 5}
sword: [9, -9]
play: [end, end, end]
expect:
  heroes: {0: {hp: 15}, 1: {hp: 15}, 2: {hp: 15}}
