title: On 14 the Lich has no effect
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 4, 5, 5]
play: [end]
expect:
  allows: [meteor lich, meteor troll]
