title: A rogue who dies entering the far side deals no damage
heroes:
  - {class: rogue, at: [2, -5], hp: 10}
  - {class: mage, at: [2, -6]}
  - {class: rogue}
sword: [9, -9]
play: [backstab NW]
expect:
  heroes: {0: {hp: 0, at: null}, 1: {hp: 20}}
