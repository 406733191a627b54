title: A new clone replaces the old
rules: {turn: {move_after_acting: true}, skills: {clone: {cooldown: 0}}}
movement: 3
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [-4, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, clone, end]
expect:
  forbids: [attack clone p0]
