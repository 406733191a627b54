title: A class's HP table is a ruleset value
rules: {classes: {mage: {max_hp: {2: 11, 3: 17}}}}
heroes:
  - {class: mage, dice: {int: [2, 1]}}
  - {class: mage}
  - {class: rogue}
sword: [9, -9]
expect:
  heroes: {0: {hp: 17}, 1: {hp: 11}}
