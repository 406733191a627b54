title: Angel's Protection turns a corrupt hero's killing hit into full HP, 2 faith and a card, and it is no kill
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: mage, at: [-2, -2], hp: 2, cards: [angels_protection]}
  - {class: rogue}
sword: [9, -9]
deck: [growth, prayer]
play: [attack p1]
expect:
  heroes: {1: {at: [-2, -2], hp: 20, faith: 2, cards: [prayer]}, 0: {corruption: 1}}
  allows: [end]
