title: Power Strike ends with death
rules: {turn: {move_after_acting: true}, revival: {rounds: 1}}
movement: 3
heroes:
  - {class: warrior, at: [2, -6], hp: 10}
  - {class: mage}
  - {class: rogue}
sword: [9, -9]
play: [power_strike, step NW, end, end, end, end, attack p1]
expect:
  heroes: {1: {hp: 18}}
