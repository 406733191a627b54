title: A throw from a village onto a mountain is a hit on the mountain
heroes:
  - {class: warrior, at: [0, -2], cards: [first_strike, village_raid]}
  - {class: mage, at: [0, -1]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land 0 -1]
expect:
  allows: [card first_strike]
  forbids: [card village_raid]
