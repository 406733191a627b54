title: A corruption die on STR adds to a basic attack
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2]}, corruption: 3, corruption_on: str}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {1: {hp: 12}}
