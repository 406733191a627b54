title: Nobody is thrown onto an occupied mountain
heroes:
  - {class: warrior, at: [4, 1]}
  - {class: mage, at: [5, 1]}
  - {class: mage, at: [3, 1]}
sword: [9, -9]
play: [throw p1]
expect:
  allows: [land -2 0]
  forbids: [land -1 0]
