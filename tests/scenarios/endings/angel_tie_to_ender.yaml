title: A tie at the angel ending goes to the player who completed the card
turn: 1
heroes:
  - {class: mage, faith: 10}
  - {class: warrior, at: [0, -8], faith: 5, cards: [slay_demon_king]}
  - {class: rogue}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  winners: [1]
