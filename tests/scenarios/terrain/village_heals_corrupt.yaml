title: A village heals a corrupt hero too
heroes:
  - {class: warrior, at: [0, -1], hp: 5, corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {0: {hp: 15}}
