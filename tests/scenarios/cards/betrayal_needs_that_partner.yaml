title: Betrayal needs a hit on the hero traded with
heroes:
  - {class: warrior, at: [-3, -2], traded: [2], cards: [betrayal]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue, traded: [0]}
sword: [9, -9]
play: [attack p1]
expect:
  forbids: [card betrayal]
