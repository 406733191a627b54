title: While the Balrog is dead, fire hurts neither on entry nor at the start of a turn
movement: 3
heroes:
  - {class: warrior, at: [2, -6]}
  - {class: warrior, at: [3, -8]}
  - {class: rogue}
monsters: {balrog: {hp: 0}}
sword: [9, -9]
play: [step NW, end]
expect:
  heroes: {0: {at: [2, -7], hp: 30}, 1: {hp: 30}}
