title: A Sword Wave hits a clone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-1, -2]}
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, dice: {int: [2, 2]}}
sword: [9, -9]
play: [clone, step SE, end, sword_wave E, end]
expect:
  turn: 2
  allows: [meteor p0]
  forbids: [meteor clone p0]
