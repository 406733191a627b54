title: With no hero to attack, a monster destroys a clone whose owner's INT its sum reaches
rules: {turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 0
movement: 3
heroes:
  - {class: mage, at: [5, 3], dice: {int: [2, 1]}}
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [clone, step W, end]
expect:
  turn: 1
  forbids: [meteor clone p0]
