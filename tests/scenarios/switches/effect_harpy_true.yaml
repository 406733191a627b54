title: With its effect, the Harpy pushes its neighbours away
rules: {monsters: {harpy: {effect: true}}}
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
  heroes: {0: {at: [7, -5], hp: 30}, 1: {at: [5, -1], hp: 30}, 2: {at: [7, -1], hp: 30}}
