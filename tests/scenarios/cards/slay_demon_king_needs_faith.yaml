title: Slay the Demon King needs 5 faith
heroes:
  - {class: warrior, at: [0, -8], faith: 4, cards: [slay_demon_king]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card slay_demon_king]
