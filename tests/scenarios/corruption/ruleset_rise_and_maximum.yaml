title: The die's rise for a kill and its maximum are ruleset values
rules: {corruption: {per_kill: 3, max_die: 8}}
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}, corruption: 4, corruption_on: dex}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: mage, at: [-1, -2], hp: 2}
sword: [9, -9]
play: [sword_wave E, assign str]
expect:
  heroes: {0: {corruption: 8}}
