title: The player who brings the angel ending about may lose
heroes:
  - {class: warrior, at: [0, -8], faith: 5, demon: 2, cards: [slay_demon_king]}
  - {class: mage, faith: 9}
  - {class: rogue}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  ending: angel
  winners: [1]
