title: The hill's cost is a ruleset value
rules: {terrain: {hill: {cost: 4}}}
movement: 7
heroes:
  - {class: warrior, at: [2, -4]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E]
expect:
  movement: 3
  allows: [step SE]
  forbids: [step W]
