title: Without demon_king_needs_card, anyone can slay the Demon King
rules: {victory: {demon_king_needs_card: false}}
heroes:
  - {class: warrior, at: [0, -8], faith: 5}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  ending: angel
  heroes: {0: {faith: 10, cards: []}}
