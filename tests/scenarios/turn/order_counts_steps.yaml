title: Steps taken lower the movement left for turn order
movement: 6
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [step E, end, end, end]
expect:
  order: [1, 2, 0]
