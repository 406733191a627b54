title: A step onto a plain costs 3, and needs 3
movement: 8
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E, step E]
expect:
  movement: 2
  heroes: {0: {at: [-1, -2]}}
  allows: [end]
  forbids: [step E, step W]
