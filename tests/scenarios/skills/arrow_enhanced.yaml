title: An enhanced Magic Arrow is measured from the clone, and uses up Enhance
rules: {turn: {move_after_acting: true}}
movement: 6
heroes:
  - {class: mage, at: [-1, -2], dice: {int: [4, 4]}}
  - {class: warrior, at: [1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W, step W, enhance, arrow p1]
expect:
  heroes: {1: {hp: 22}}
  allows: [enhance]
