title: A hero saved from an enhanced Burst is pushed
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}, corruption: 1, corruption_on: int}
  - {class: warrior, at: [-2, -2], hp: 2, cards: [angels_protection]}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [-1, -2], hp: 30}}
