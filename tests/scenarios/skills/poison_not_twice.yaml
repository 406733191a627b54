title: Poison is illegal while it is ready
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [poison, end]
expect:
  turn: 0
  forbids: [poison]
