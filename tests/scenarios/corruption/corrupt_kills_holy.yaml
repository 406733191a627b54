title: A corrupt killer's die rises by 1, and all of it is assigned anew
heroes:
  - {class: warrior, at: [-3, -2], corruption: 2, corruption_on: str}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign int]
expect:
  heroes: {0: {corruption: 3, corruption_on: int}}
