title: Clone leaves a target on the mage's tile that blocks nothing
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-3, -2]}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W, end]
expect:
  heroes: {0: {cooldowns: {clone: 2}}}
  allows: [attack clone p0, step W]
