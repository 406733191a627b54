title: Temptation needs a kill
heroes:
  - {class: warrior, at: [-3, -2], cards: [temptation]}
  - {class: mage, at: [-2, -2], hp: 3}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  forbids: [card temptation]
