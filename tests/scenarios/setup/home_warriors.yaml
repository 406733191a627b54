title: Warriors fill their village from the temple outward, then the plains nearest its first tile
heroes:
  - {class: warrior}
  - {class: warrior}
  - {class: warrior}
  - {class: warrior}
  - {class: warrior}
  - {class: warrior}
sword: [9, -9]
expect:
  heroes:
    0: {at: [0, -1]}
    1: {at: [-1, 0]}
    2: {at: [-1, -1]}
    3: {at: [0, -2]}
    4: {at: [1, -2]}
    5: {at: [1, -3]}
