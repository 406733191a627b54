title: A card's die_at_least corrupts whatever die_gain_corrupts says
rules: {corruption: {die_gain_corrupts: false}}
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, card first_strike, assign str]
expect:
  heroes: {0: {corruption: 2}}
