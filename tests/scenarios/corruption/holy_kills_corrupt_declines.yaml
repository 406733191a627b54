title: A holy killer of a corrupt hero may stay holy
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, decline]
expect:
  heroes: {0: {corruption: 0, corruption_on: null}}
  allows: [end]
