title: In the round after the truce, a warrior can aim at heroes and clones
rules: {truce: {rounds: 3}}
round: 4
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [6, 6]}}
  - {class: mage, at: [-2, -2], clone: [-3, -1]}
  - {class: rogue, at: [-3, 0]}
sword: [9, -9]
expect:
  allows: [attack p1, attack clone p1, throw p1, charge SE, sword_wave E, sword_wave SE]
