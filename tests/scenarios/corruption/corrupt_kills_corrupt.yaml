title: A corrupt killer of a corrupt hero has no choice
heroes:
  - {class: warrior, at: [-3, -2], corruption: 2, corruption_on: str}
  - {class: mage, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  heroes: {0: {corruption: 3, corruption_on: str}}
