title: Proof of Corruption needs a die of 3
heroes:
  - {class: warrior, corruption: 2, corruption_on: str, cards: [proof_of_corruption]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card proof_of_corruption]
