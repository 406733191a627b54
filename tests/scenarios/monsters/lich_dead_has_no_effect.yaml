title: A dead Lich has no effect
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
rolls: [1, 1, 1, 5, 5, 5]
play: [end]
expect:
  monsters: {lich: {hp: 0}}
  allows: [meteor troll]
