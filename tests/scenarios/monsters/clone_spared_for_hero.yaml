title: A monster with a hero to attack leaves clones alone
rules: {turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 0
movement: 3
heroes:
  - {class: mage, at: [5, 4]}
  - {class: mage, at: [7, 2], dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [clone, step W, end]
expect:
  heroes: {1: {hp: 17}}
  allows: [meteor clone p0]
