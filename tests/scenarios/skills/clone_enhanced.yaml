title: An enhanced Clone swaps the mage and its clone
rules: {turn: {move_after_acting: true}, skills: {clone: {cooldown: 0}}}
movement: 6
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: warrior, at: [0, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, step E, enhance, clone, end]
expect:
  heroes: {0: {at: [-3, -2]}}
  allows: [attack clone p0]
