title: A hit that is reduced to 0 still ends stealth
heroes:
  - {class: warrior, at: [-2, -2]}
  - {class: rogue, at: [-3, -2]}
  - {class: warrior, at: [-4, -2]}
sword: [9, -9]
play: [iron_stance, end, stealth, attack p0, end]
expect:
  heroes: {0: {hp: 30}}
  allows: [attack p1]
