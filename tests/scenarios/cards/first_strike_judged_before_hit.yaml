title: A killing hit serves First Strike, since the hero was holy just before it
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str, card first_strike, assign dex]
expect:
  heroes: {0: {corruption: 2, corruption_on: dex}}
