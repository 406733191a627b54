title: Points, essence and offerings stop at a million
heroes:
  - {class: warrior, at: [1, 7], essence: 999999, faith: 999999, offerings: {circle: 1000000}, cards: [attack_balrog]}
  - {class: rogue}
  - {class: rogue}
rules: {monsters: {balrog: {offerings: {triangle: 0, square: 0}}}}
monsters: {balrog: {hp: 2}}
sword: [3, 0]
play: [attack balrog, card attack_balrog]
expect:
  heroes: {0: {essence: 1000000, faith: 1000000, offerings: {circle: 1000000}}}
