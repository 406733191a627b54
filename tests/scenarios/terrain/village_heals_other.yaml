title: Ending a turn in another class's village heals 5
heroes:
  - {class: warrior, at: [1, -1], hp: 5}
  - {class: mage, at: [0, 1], hp: 5}
  - {class: rogue, at: [0, -1], hp: 5}
sword: [9, -9]
play: [end, end, end]
expect:
  heroes: {0: {hp: 10}, 1: {hp: 10}, 2: {hp: 10}}
