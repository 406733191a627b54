title: Throw puts an adjacent hero on a tile within 2 of the thrower, unhurt
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land -1 2]
expect:
  heroes: {1: {at: [-4, 0], hp: 20}, 0: {at: [-3, -2], cooldowns: {throw: 3}}}
