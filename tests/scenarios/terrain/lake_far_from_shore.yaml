title: A hero far out on a lake crosses any distance to the nearest free tile
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [-9, 2]}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {1: {at: [-7, 1]}}
