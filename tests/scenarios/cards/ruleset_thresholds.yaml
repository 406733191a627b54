title: The faith and the die that cards need are ruleset values
rules: {cards: {slay_demon_king: {needs_faith: 2}, proof_of_corruption: {needs_die: 4}}}
heroes:
  - class: warrior
    at: [0, -8]
    faith: 2
    corruption: 3
    corruption_on: str
    cards: [proof_of_corruption, slay_demon_king]
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [card slay_demon_king]
  forbids: [card proof_of_corruption]
