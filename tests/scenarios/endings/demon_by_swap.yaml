title: A hero on the temple cannot keep the holder out
movement: 3
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: mage, at: [0, 0]}
  - {class: rogue}
sword: p0
play: [step SE]
expect:
  ending: demon
  heroes: {1: {at: [0, -1]}}
