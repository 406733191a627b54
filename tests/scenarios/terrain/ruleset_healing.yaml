title: A village's healing is a ruleset value
rules: {terrain: {village: {heal_own: 3, heal_other: 8}}}
heroes:
  - {class: warrior, at: [0, -1], hp: 5}
  - {class: warrior, at: [1, -1], hp: 5}
  - {class: rogue}
sword: [9, -9]
play: [end, end]
expect:
  heroes: {0: {hp: 8}, 1: {hp: 13}}
