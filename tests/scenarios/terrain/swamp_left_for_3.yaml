title: A step costs what the tile entered costs, so leaving a swamp costs 3
movement: 3
heroes:
  - {class: warrior, at: [-6, -1]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E]
expect:
  movement: 0
  heroes: {0: {at: [-5, -1]}}
