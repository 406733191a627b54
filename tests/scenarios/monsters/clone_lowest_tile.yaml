title: A monster attacks the clones on its lowest-numbered tile that has any, whatever it rolled
rules: {turn: {move_after_acting: true}}
order: [1, 2, 0]
turn: 2
movement: 3
heroes:
  - {class: mage, at: [5, 3]}
  - {class: mage, dice: {int: [2, 2]}}
  - {class: mage, at: [5, 4]}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1]
play: [clone, step W, end, clone, step W, end, end]
expect:
  round: 2
  turn: 1
  allows: [meteor clone p2]
  forbids: [meteor clone p0]
