title: A Meteor aimed at a clone hits the hero on that tile too
heroes:
  - {class: mage, at: [-3, -2]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, end, meteor clone p0]
expect:
  heroes: {0: {hp: 16}}
  forbids: [attack clone p0]
