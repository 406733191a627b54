title: Nobody is thrown off the board
heroes:
  - {class: warrior, at: [0, -8]}
  - {class: mage, at: [0, -7]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1]
expect:
  allows: [land 1 0, land 2 -1]
  forbids: [land -1 0, land 0 -1, land 1 -1, land 0 -2]
