title: Charge cannot aim at a clone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-1, -2]}
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, end]
expect:
  forbids: [charge E]
