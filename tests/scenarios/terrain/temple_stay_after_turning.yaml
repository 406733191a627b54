title: A hero who turns corrupt on the temple may stay
order: [1, 2, 0]
turn: 0
movement: 3
heroes:
  - {class: warrior, at: [0, 0]}
  - {class: mage, at: [1, 0], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str, end]
expect:
  round: 2
  turn: 0
  ending: null
  heroes: {0: {at: [0, 0], corruption: 1}}
