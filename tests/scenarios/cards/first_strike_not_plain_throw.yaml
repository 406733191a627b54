title: A throw onto anything but a mountain is no hit
heroes:
  - {class: warrior, at: [4, -2], cards: [first_strike]}
  - {class: mage, at: [3, -2]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land 1 0]
expect:
  heroes: {1: {at: [5, -2], hp: 20}}
  forbids: [card first_strike]
