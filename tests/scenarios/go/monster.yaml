title: Go stops beside a monster
movement: 12
heroes:
  - {class: warrior, at: [3, 3]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [go lich]
expect:
  movement: 6
  heroes: {0: {at: [5, 3]}}
  allows: [attack lich]
  forbids: [go lich]
