title: Poison stays ready across turns, and uses DEX as it is at the attack
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: rogue, at: [-3, -2], essence: 2}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 6]
play: [poison, end, train dex, attack p1]
expect:
  heroes: {1: {hp: 15}}
  allows: [poison]
