title: Movement is 2d6 + DEX
heroes:
  - {class: warrior}
  - {class: mage, dice: {dex: [3, 2]}}
  - {class: rogue}
sword: [9, -9]
rolls: [3, 6]
play: [end]
expect:
  turn: 1
  to_act: 1
  movement: 14
