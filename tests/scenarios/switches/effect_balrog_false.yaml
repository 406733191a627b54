title: Without its effect, the Balrog leaves the fire burning when it dies
rules: {monsters: {balrog: {effect: false}}}
movement: 3
heroes:
  - {class: warrior, at: [2, -6]}
  - {class: warrior, at: [3, -8]}
  - {class: rogue}
monsters: {balrog: {hp: 0}}
sword: [9, -9]
play: [step NW, end]
expect:
  heroes: {0: {at: [2, -7], hp: 20}, 1: {hp: 20}}
