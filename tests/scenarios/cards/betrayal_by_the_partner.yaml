title: The partner who accepted a trade can betray too
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-2, -2], cards: [betrayal]}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, accept, end, attack p0]
expect:
  allows: [card betrayal]
