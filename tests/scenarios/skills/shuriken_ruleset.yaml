title: A far Shuriken's multiplier is a ruleset value
rules: {skills: {shuriken: {far_multiplier: 3}}}
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2], int: [2, 1]}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [shuriken E]
expect:
  heroes: {1: {hp: 8}}
