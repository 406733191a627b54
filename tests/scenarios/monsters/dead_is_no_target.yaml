title: A dead monster is no target
heroes:
  - {class: mage, at: [5, 3], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 0}}
sword: [9, -9]
expect:
  forbids: [attack lich, arrow lich, burst]
