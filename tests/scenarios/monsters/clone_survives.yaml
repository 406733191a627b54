title: A monster's sum below the owner's INT leaves the clone
rules: {turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 0
movement: 3
heroes:
  - {class: mage, at: [5, 3], dice: {int: [2, 2]}}
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [clone, step W, end]
expect:
  turn: 1
  allows: [meteor clone p0]
