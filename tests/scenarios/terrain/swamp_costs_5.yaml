title: A step onto a swamp costs 5, and needs 5
movement: 9
heroes:
  - {class: warrior, at: [-5, -1]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step W]
expect:
  movement: 4
  heroes: {0: {at: [-6, -1]}}
  allows: [step E]
  forbids: [step W]
