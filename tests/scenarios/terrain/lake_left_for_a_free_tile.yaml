title: A hero leaving a lake passes over an occupied tile
heroes:
  - {class: warrior, at: [4, -2]}
  - {class: warrior, at: [5, -2]}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {1: {at: [6, -2]}}
