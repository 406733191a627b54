title: An ending interrupts a Backstab before its damage
heroes:
  - {class: rogue, at: [-2, 0], corruption: 1, corruption_on: int}
  - {class: mage, at: [-1, 0]}
  - {class: rogue}
sword: p0
play: [backstab E]
expect:
  ending: demon
  heroes: {1: {hp: 20}}
