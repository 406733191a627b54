title: In the truce's last round, a rogue can aim at no hero and no clone
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [6, 6]}}
  - {class: mage, at: [-2, -2], clone: [-3, -1]}
  - {class: rogue, at: [-3, 0]}
sword: [9, -9]
expect:
  allows: [poison, trap, stealth]
  forbids: [attack p1, backstab E, shuriken E, shuriken SE]
