title: Rogues fill their village from the temple outward, then the plains nearest its first tile
heroes:
  - {class: rogue}
  - {class: rogue}
  - {class: rogue}
  - {class: rogue}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  heroes:
    0: {at: [-1, 1]}
    1: {at: [0, 1]}
    2: {at: [-1, 2]}
    3: {at: [-2, 1]}
    4: {at: [-2, 2]}
    5: {at: [-2, 0]}
