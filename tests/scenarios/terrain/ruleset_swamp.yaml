title: The swamp's cost is a ruleset value
rules: {terrain: {swamp: {cost: 4}}}
movement: 4
heroes:
  - {class: warrior, at: [-5, -1]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step W]
expect:
  movement: 0
  heroes: {0: {at: [-6, -1]}}
