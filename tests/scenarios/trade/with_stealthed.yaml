title: A stealthed hero can be offered a trade
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2], offerings: {circle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end]
expect:
  allows: [trade p0]
