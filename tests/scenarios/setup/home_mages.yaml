title: Mages fill their village from the temple outward, then the plains nearest its first tile
heroes:
  - {class: mage}
  - {class: mage}
  - {class: mage}
  - {class: mage}
  - {class: mage}
  - {class: mage}
sword: [9, -9]
expect:
  heroes:
    0: {at: [1, -1]}
    1: {at: [1, 0]}
    2: {at: [2, -1]}
    3: {at: [1, -2]}
    4: {at: [2, -2]}
    5: {at: [1, -3]}
