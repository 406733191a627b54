title: A holy killer of a corrupt hero may turn corrupt, with the die at 1
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2, corruption: 4, corruption_on: str}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, accept, assign dex]
expect:
  heroes: {0: {corruption: 1, corruption_on: dex}}
