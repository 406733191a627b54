title: A holder pushed onto the temple ends the game before the next push
heroes:
  - {class: mage, at: [-2, 0], dice: {int: [3, 2]}}
  - {class: warrior, at: [-1, 0], corruption: 1, corruption_on: int}
  - {class: warrior, at: [-2, -1]}
sword: p1
play: [enhance, burst]
expect:
  ending: demon
  winners: [1]
  heroes: {2: {at: [-2, -1], hp: 25}}
