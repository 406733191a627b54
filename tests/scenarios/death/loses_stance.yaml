title: Iron Stance ends with death
rules: {revival: {rounds: 1}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 1}
  - {class: mage, at: [0, -2]}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [iron_stance, end, attack p0]
expect:
  heroes: {0: {at: [0, -1], hp: 13}}
