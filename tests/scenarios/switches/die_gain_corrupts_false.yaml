title: Without die_gain_corrupts, a card's +1 gives a holy hero nothing
rules: {corruption: {die_gain_corrupts: false}}
heroes:
  - {class: warrior, at: [0, -2], cards: [village_raid]}
  - {class: mage, at: [0, -1]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, card village_raid]
expect:
  heroes: {0: {demon: 2, corruption: 0}}
  allows: [end]
