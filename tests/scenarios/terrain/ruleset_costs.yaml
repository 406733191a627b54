title: Each terrain's cost is a ruleset value
rules: {terrain: {plain: {cost: 1}, village: {cost: 2}, temple: {cost: 7}}}
movement: 12
heroes:
  - {class: warrior, at: [1, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step W, step SE, step SE]
expect:
  movement: 2
