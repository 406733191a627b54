title: Power Strike is illegal while it is ready
rules: {skills: {power_strike: {cooldown: 0}}}
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [power_strike]
expect:
  allows: [iron_stance]
  forbids: [power_strike]
