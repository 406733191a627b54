title: The first die is a ruleset value
rules: {corruption: {first_die: 3}}
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  heroes: {0: {corruption: 3}}
