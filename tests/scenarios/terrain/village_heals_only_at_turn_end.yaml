title: A village heals neither a hero who passes through nor one whose turn is starting
movement: 6
heroes:
  - {class: warrior, at: [0, -2], hp: 5}
  - {class: mage, at: [1, -1], hp: 5}
  - {class: rogue}
sword: [9, -9]
play: [step SE, step NW, end]
expect:
  heroes: {0: {hp: 5}, 1: {hp: 5}}
