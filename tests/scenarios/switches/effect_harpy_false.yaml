title: Without its effect, the Harpy pushes nobody, and so it has a hero to attack
rules: {monsters: {harpy: {effect: false}}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [7, -4]}
  - {class: warrior, at: [6, -2]}
  - {class: warrior, at: [7, -2]}
sword: [9, -9]
rolls: [1, 3, 3, 3, 3, 3]
play: [end]
expect:
  heroes: {0: {at: [7, -4]}, 1: {at: [6, -2]}, 2: {at: [7, -2]}}
