title: Charge enters a tile that touches a hero 2 away, for no movement and no damage
movement: 5
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E]
expect:
  movement: 5
  heroes: {0: {at: [-2, -2], cooldowns: {charge: 1}}, 1: {hp: 20}}
  allows: [attack p1]
  forbids: [charge W, step W]
