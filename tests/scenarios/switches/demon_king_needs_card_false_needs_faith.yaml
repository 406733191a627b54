title: Without demon_king_needs_card, the faith is still needed
rules: {victory: {demon_king_needs_card: false}}
heroes:
  - {class: warrior, at: [0, -8], faith: 4}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card slay_demon_king]
