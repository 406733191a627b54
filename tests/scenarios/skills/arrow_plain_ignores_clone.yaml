title: Without Enhance a Magic Arrow is not measured from the clone
rules: {turn: {move_after_acting: true}}
movement: 6
heroes:
  - {class: mage, at: [-1, -2], dice: {int: [4, 4]}}
  - {class: warrior, at: [1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W, step W]
expect:
  forbids: [arrow p1]
