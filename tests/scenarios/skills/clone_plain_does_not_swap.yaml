title: Without Enhance, Clone moves the clone and not the mage
rules: {turn: {move_after_acting: true}, skills: {clone: {cooldown: 0}}}
movement: 3
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, clone]
expect:
  heroes: {0: {at: [-2, -2]}}
