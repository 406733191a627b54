title: After the killer's half, rounded down, the lowest-numbered hero picks
heroes:
  - {class: warrior, at: [-6, 7]}
  - {class: mage, at: [-5, 8]}
  - {class: rogue}
monsters: {troll: {hp: 2}}
sword: [9, -9]
play: [attack troll, pick square]
expect:
  turn: 0
  to_act: 1
  allows: [pick circle, pick square]
