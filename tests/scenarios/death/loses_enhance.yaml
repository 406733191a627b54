title: Enhance ends with death
rules: {turn: {move_after_acting: true}, revival: {rounds: 1}}
movement: 3
heroes:
  - {class: mage, at: [2, -6], hp: 10}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [enhance, step NW, end, end, end, end]
expect:
  turn: 0
  allows: [enhance]
