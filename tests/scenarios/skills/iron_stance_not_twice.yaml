title: Iron Stance is illegal while it holds
rules: {skills: {iron_stance: {cooldown: 0}}}
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [iron_stance]
expect:
  allows: [power_strike]
  forbids: [iron_stance]
