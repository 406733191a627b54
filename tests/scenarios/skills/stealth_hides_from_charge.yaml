title: A stealthed hero cannot be named by Charge
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end]
expect:
  forbids: [charge W]
