title: Without die_gain_corrupts, a card's +1 still raises a corrupt hero's die
rules: {corruption: {die_gain_corrupts: false}}
heroes:
  - {class: warrior, at: [0, -2], corruption: 1, corruption_on: int, cards: [village_raid]}
  - {class: mage, at: [0, -1]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, card village_raid, assign str]
expect:
  heroes: {0: {corruption: 2}}
