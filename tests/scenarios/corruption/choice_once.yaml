title: The choice is asked once, after the action, however many corrupt heroes died
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: mage, at: [-1, -2], hp: 2, corruption: 1, corruption_on: int}
sword: [9, -9]
play: [sword_wave E, accept, assign str]
expect:
  heroes: {0: {corruption: 1, corruption_on: str}}
  allows: [end]
