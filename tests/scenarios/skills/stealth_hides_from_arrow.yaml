title: A stealthed hero cannot be named by Magic Arrow, but Burst and Meteor may aim at it
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end]
expect:
  allows: [burst, meteor p0]
  forbids: [arrow p0]
