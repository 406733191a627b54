title: With its effect, the Golem hardens against basic attacks
rules: {monsters: {golem: {effect: true}}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [6, -8], dice: {str: [3, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 6, 6]
play: [end, attack golem]
expect:
  monsters: {golem: {hp: 50}}
  heroes: {0: {hp: 18, essence: 0}}
  forbids: [attack golem]
