title: A mage's own clone is no target
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W]
expect:
  forbids: [attack clone p0, arrow clone p0, burst, meteor clone p0]
