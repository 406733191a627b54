title: The holder cannot Backstab a monster or aim a Shuriken at it
heroes:
  - {class: rogue, at: [7, 2], dice: {int: [2, 1]}, corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: p0
expect:
  forbids: [backstab SW, shuriken SW]
