title: A hero on a mountain moves to the nearest free tile, the lowest r first
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [3, 1]}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {1: {at: [3, 0], hp: 30}}
