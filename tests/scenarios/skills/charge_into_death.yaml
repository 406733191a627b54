title: A warrior who dies entering the tile cuts no cooldown
heroes:
  - {class: warrior, at: [2, -6], hp: 10, cooldowns: {throw: 3}}
  - {class: mage, at: [2, -8]}
  - {class: rogue}
sword: [9, -9]
play: [charge NW]
expect:
  turn: 1
  heroes: {0: {hp: 0, at: null, cooldowns: {throw: 3}}}
