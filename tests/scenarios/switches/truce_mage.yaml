title: In the truce's last round, a mage can aim at no hero and no clone
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [6, 6]}}
  - {class: mage, at: [-2, -2], clone: [-3, -1]}
  - {class: rogue, at: [-3, 0]}
sword: [9, -9]
expect:
  allows: [enhance, clone, meteor troll]
  forbids: [arrow p1, arrow clone p1, burst, meteor p2, meteor clone p1]
