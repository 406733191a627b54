title: There is no way to a dead hero
rules: {turn: {move_after_acting: true}}
movement: 14
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str, step W]
expect:
  forbids: [go p1]
