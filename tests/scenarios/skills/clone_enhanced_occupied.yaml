title: With a hero on the clone's tile, Clone is cast plain and Enhance stays ready
rules: {skills: {clone: {cooldown: 1}}, turn: {move_after_acting: true}}
order: [2, 0, 1]
turn: 0
movement: 20
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [clone, step W, end, step W, end, enhance, clone]
expect:
  heroes: {0: {at: [-4, -2]}, 1: {at: [-3, -2]}}
  forbids: [enhance]
