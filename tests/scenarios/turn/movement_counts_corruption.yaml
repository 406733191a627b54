title: The corruption die counts towards the stat it is on
heroes:
  - {class: warrior}
  - {class: mage, dice: {dex: [3, 2]}, corruption: 3, corruption_on: dex}
  - {class: rogue}
sword: [9, -9]
rolls: [3, 6]
play: [end]
expect:
  movement: 17
