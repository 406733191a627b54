title: A Burst does not hit the mage's own clone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 2]}}
  - {class: mage, at: [-1, -2], dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, burst, end]
expect:
  allows: [meteor clone p0]
