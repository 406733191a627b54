title: With its effect, the Troll passes over a corrupt hero on an even sum
rules: {monsters: {troll: {effect: true}}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-6, 7], corruption: 1, corruption_on: int}
  - {class: warrior, at: [-7, 8]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {hp: 30}, 1: {hp: 28}}
