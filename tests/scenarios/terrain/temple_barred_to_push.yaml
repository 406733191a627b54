title: A corrupt hero is not pushed onto the temple
heroes:
  - {class: mage, at: [-2, 0], dice: {int: [3, 2]}}
  - {class: warrior, at: [-1, 0], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [-1, 0], hp: 25}}
