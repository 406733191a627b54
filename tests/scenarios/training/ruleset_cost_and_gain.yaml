title: Training's cost and gain are ruleset values
rules: {training: {cost_per_level: 3, gain: 2}}
heroes:
  - {class: warrior, essence: 7}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [2]
play: [train str]
expect:
  heroes: {0: {dice: {str: [3, 1]}, essence: 1}}
