title: A trade does not end movement
movement: 3
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, accept, step W]
expect:
  heroes: {0: {at: [-4, -2]}}
