title: An attack on a hardened Golem uses up Power Strike
rules: {turn: {attacks: 2}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [6, -8], dice: {str: [3, 2]}}
  - {class: mage, at: [5, -8]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 6, 6]
play: [end, power_strike, attack golem, attack p1]
expect:
  monsters: {golem: {hp: 50}}
  heroes: {1: {hp: 15}}
