title: A hit reduced to 0 serves First Strike
heroes:
  - {class: warrior, at: [-2, -2]}
  - {class: mage, at: [-3, -2], cards: [first_strike]}
  - {class: rogue}
sword: [9, -9]
play: [iron_stance, end, attack p0]
expect:
  heroes: {0: {hp: 30}}
  allows: [card first_strike]
