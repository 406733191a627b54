title: A trade after the hit does not serve Betrayal
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}, cards: [betrayal]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, trade p1, accept]
expect:
  forbids: [card betrayal]
