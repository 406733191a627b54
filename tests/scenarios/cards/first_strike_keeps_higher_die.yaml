title: First Strike does not lower a die, which is then not assigned again
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike, temptation]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str, card temptation, assign dex, card first_strike]
expect:
  heroes: {0: {corruption: 3, corruption_on: dex, demon: 4}}
  allows: [end]
