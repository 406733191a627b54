title: On an odd sum the Troll attacks a corrupt hero
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-7, 8], corruption: 1, corruption_on: int}
  - {class: warrior, at: [-5, 8]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 2]
play: [end]
expect:
  heroes: {0: {hp: 27}, 1: {hp: 30}}
