title: Stealth lasts from round to round, and is illegal while it does
rules: {skills: {stealth: {cooldown: 1}}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [stealth, end]
expect:
  turn: 0
  allows: [poison]
  forbids: [stealth]
