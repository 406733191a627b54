title: In the round after the truce, a rogue can aim at heroes and clones
rules: {truce: {rounds: 3}}
round: 4
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [6, 6]}}
  - {class: mage, at: [-2, -2], clone: [-3, -1]}
  - {class: rogue, at: [-3, 0]}
sword: [9, -9]
expect:
  allows: [attack p1, backstab E, shuriken E, shuriken SE]
