title: A hero on a lake moves to the nearest free tile, first in reading order, for no movement
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: warrior, at: [5, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [3, 4]
play: [end]
expect:
  movement: 9
  heroes: {1: {at: [4, -2], hp: 30}}
