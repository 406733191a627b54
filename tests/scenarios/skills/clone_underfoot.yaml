title: A clone on the hero's own tile is out of reach of a basic attack, Burst and Meteor
rules: {turn: {move_after_acting: true}}
movement: 6
heroes:
  - {class: mage, at: [-3, -2]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, step W, step SW, end, step W]
expect:
  allows: [arrow clone p0]
  forbids: [attack clone p0, burst, meteor clone p0]
