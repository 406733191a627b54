title: Go stops beside a hero
movement: 14
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [go p1]
expect:
  movement: 5
  heroes: {0: {at: [0, -2]}}
  forbids: [go p1]
