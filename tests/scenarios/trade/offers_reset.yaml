title: The count of offers starts again each turn, and having traded lasts
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 3}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, decline, trade p1, decline, trade p1, accept, end]
expect:
  turn: 0
  heroes: {0: {traded: [1]}}
  allows: [trade p1]
