title: A corrupt mage does not swap with a clone on the temple
rules: {turn: {move_after_acting: true}, skills: {clone: {cooldown: 0}}}
movement: 3
heroes:
  - {class: mage, at: [0, 0], dice: {int: [4, 4]}}
  - {class: warrior, at: [1, 0], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [clone, attack p1, assign str, step W, enhance, clone]
expect:
  heroes: {0: {at: [-1, 0]}}
  forbids: [enhance]
