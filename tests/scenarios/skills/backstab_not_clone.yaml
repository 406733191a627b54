title: Backstab and Shuriken cannot aim at a clone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-2, -2]}
  - {class: rogue, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, step SE, end]
expect:
  allows: [attack clone p0]
  forbids: [backstab E, shuriken E]
