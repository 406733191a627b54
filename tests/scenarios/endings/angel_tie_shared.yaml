title: Others who tie at the angel ending share the win
heroes:
  - {class: warrior, at: [0, -8], faith: 5, cards: [slay_demon_king]}
  - {class: mage, faith: 11}
  - {class: rogue, faith: 12, demon: 1}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  winners: [1, 2]
