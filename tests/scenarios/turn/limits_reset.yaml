title: Movement, the attack and the skill budget are all fresh next turn
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, power_strike, end]
expect:
  turn: 0
  allows: [step W, attack p1, iron_stance]
