title: The Lich's effect lasts one round
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 5, 5, 5, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [end, end, end, end]
expect:
  round: 3
  allows: [meteor troll]
