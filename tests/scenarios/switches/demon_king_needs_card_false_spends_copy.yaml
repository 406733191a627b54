title: Without demon_king_needs_card, a held copy is still spent
rules: {victory: {demon_king_needs_card: false}}
heroes:
  - {class: warrior, at: [0, -8], faith: 5, cards: [slay_demon_king]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  heroes: {0: {faith: 10, cards: []}}
