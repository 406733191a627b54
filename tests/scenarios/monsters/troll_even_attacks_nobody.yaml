title: On an even sum the Troll does not fall back on a corrupt hero either
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-5, 8], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 3]
play: [end]
expect:
  heroes: {0: {hp: 30}}
