title: A tile holds one trap
rules: {skills: {trap: {cooldown: 0}}}
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [trap]
expect:
  allows: [poison]
  forbids: [trap]
