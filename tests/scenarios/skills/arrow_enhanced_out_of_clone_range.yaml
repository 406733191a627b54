title: A target out of the clone's range is shot plain, and Enhance stays ready
rules: {turn: {move_after_acting: true}}
movement: 6
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [4, 4]}}
  - {class: warrior, at: [1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step E, step E, enhance, arrow p1]
expect:
  heroes: {1: {hp: 22}}
  forbids: [enhance]
