title: A throw lands on another tile that is free, or on an empty mountain or lake
heroes:
  - {class: warrior, at: [5, 2]}
  - {class: mage, at: [4, 2]}
  - {class: mage, at: [5, 1]}
  - {class: mage, at: [3, 3]}
sword: [9, -9]
play: [throw p1]
expect:
  allows: [land 1 0, land -2 0, land 2 -1, land 2 -2, land 0 2]
  forbids: [land -1 0, land 0 -1, land -2 1, land 1 1, end]
