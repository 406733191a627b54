title: A holder thrown onto the temple brings the ending about
heroes:
  - {class: warrior, at: [-2, 0]}
  - {class: mage, at: [-3, 0], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: p1
play: [throw p1, land 2 0]
expect:
  ending: demon
  winners: [1]
