title: Go stops, and is then illegal, when no step brings the hero closer
movement: 12
heroes:
  - {class: warrior, at: [-3, 0]}
  - {class: mage, at: [-1, 0]}
  - {class: rogue}
sword: [9, -9]
play: [go temple]
expect:
  movement: 9
  heroes: {0: {at: [-2, 0]}}
  forbids: [go temple]
