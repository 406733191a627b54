title: Sword Wave's range is a ruleset value
rules: {skills: {sword_wave: {range: 4}}}
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [1, -2]}
  - {class: mage, at: [2, -2]}
sword: [9, -9]
play: [sword_wave E]
expect:
  heroes: {1: {hp: 18}, 2: {hp: 20}}
