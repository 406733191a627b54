title: Without its effect, the Troll attacks a corrupt hero on an even sum too
rules: {monsters: {troll: {effect: false}}}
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
  heroes: {0: {hp: 28}, 1: {hp: 30}}
