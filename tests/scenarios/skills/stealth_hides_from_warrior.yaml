title: A stealthed hero cannot be named by a basic attack or Throw
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end]
expect:
  heroes: {0: {cooldowns: {stealth: 3}}}
  forbids: [attack p0, throw p0]
