title: In the truce, an enhanced Burst hits the monster, and neither hurts nor pushes a hero
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: mage, at: [5, 3], dice: {int: [2, 1]}, readied: true}
  - {class: mage, at: [4, 3], clone: [4, 3]}
  - {class: rogue}
sword: [9, -9]
play: [burst]
expect:
  monsters: {lich: {hp: 27}}
  heroes: {1: {at: [4, 3], hp: 20, clone: [4, 3]}}
