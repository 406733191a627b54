title: One deed serves several kinds of card
heroes:
  - {class: warrior, at: [0, -2], traded: [1], cards: [betrayal, first_strike, village_raid]}
  - {class: mage, at: [0, -1], traded: [0]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, card village_raid, assign str, card first_strike, assign str, card betrayal]
expect:
  heroes: {0: {demon: 6, corruption: 2}}
