title: Magic Arrow reaches a clone within 2
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-1, -2]}
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, end, arrow clone p0]
expect:
  allows: [meteor p0]
  forbids: [meteor clone p0]
