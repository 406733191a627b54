title: Power Strike stays ready across turns, and uses STR as it is at the attack
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-3, -2], essence: 2}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 6]
play: [power_strike, end, train str, attack p1]
expect:
  heroes: {1: {hp: 14}}
