title: Ending a turn on fire does no damage
heroes:
  - {class: warrior, at: [2, -7]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {0: {hp: 30}}
