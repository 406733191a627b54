title: A village heals no higher than maximum HP
heroes:
  - {class: warrior, at: [0, -1], hp: 27}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {0: {hp: 30}}
