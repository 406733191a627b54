title: With demon_king_needs_card, only a holder can slay the Demon King
rules: {victory: {demon_king_needs_card: true}}
heroes:
  - {class: warrior, at: [0, -8], faith: 5}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card slay_demon_king]
