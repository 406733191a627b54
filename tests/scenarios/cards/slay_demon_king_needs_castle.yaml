title: Slay the Demon King needs the castle
heroes:
  - {class: warrior, at: [0, -7], faith: 5, cards: [slay_demon_king]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card slay_demon_king]
