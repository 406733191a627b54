title: Killing the Balrog ends nothing by itself, and is a hit too
heroes:
  - {class: mage, dice: {int: [2, 2]}, cards: [attack_balrog, slay_balrog]}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 4}}
sword: [9, -9]
play: [meteor balrog, pick circle, pick circle, pick circle, pick square]
expect:
  ending: null
  allows: [card slay_balrog, card attack_balrog, end]
