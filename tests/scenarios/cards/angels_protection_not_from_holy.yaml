title: Angel's Protection does not stop a holy killer
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2, cards: [angels_protection]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {1: {hp: 0, at: null, faith: 0, cards: [angels_protection]}}
