title: Charge costs 1, which leaves too little of 2 INT for Power Strike
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E]
expect:
  forbids: [power_strike]
