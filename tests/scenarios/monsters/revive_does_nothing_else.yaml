title: A monster that revives has no effect and no attack in that phase
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, at: [5, 3], dice: {int: [2, 2]}}
  - {class: warrior, at: [6, -2]}
  - {class: rogue}
monsters: {lich: {hp: 0}, harpy: {hp: 0}}
sword: [9, -9]
rolls: [6, 6, 6, 6, 6, 6]
play: [end]
expect:
  heroes: {0: {hp: 20}, 1: {at: [6, -2], hp: 30}}
  allows: [meteor lich]
