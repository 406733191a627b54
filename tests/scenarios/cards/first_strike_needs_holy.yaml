title: First Strike needs a holy attacker
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int, cards: [first_strike]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  forbids: [card first_strike]
