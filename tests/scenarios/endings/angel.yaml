title: An angel ending counts the card's points, and the highest faith less demon points wins
heroes:
  - {class: warrior, at: [0, -8], faith: 5, cards: [slay_demon_king]}
  - {class: mage, faith: 12, demon: 3}
  - {class: rogue, faith: 8}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  to_act: null
  ending: angel
  winners: [0]
