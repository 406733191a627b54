title: A monster attacks every clone on the tile
rules: {turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 2
movement: 3
heroes:
  - {class: mage, at: [5, 2]}
  - {class: mage, dice: {int: [2, 2]}}
  - {class: mage, at: [5, 3]}
sword: [9, -9]
rolls: [2, 2, 1, 1, 1, 1, 1, 1]
play: [clone, step W, end, step SE, clone, step NW, end]
expect:
  turn: 1
  forbids: [meteor clone p2, meteor clone p0]
