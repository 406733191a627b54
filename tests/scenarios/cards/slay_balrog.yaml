title: Slay the Balrog pays 3 faith and brings the angel ending
heroes:
  - {class: mage, dice: {int: [2, 2]}, cards: [slay_balrog]}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 4}}
sword: [9, -9]
play: [meteor balrog, pick circle, pick circle, pick circle, pick square, card slay_balrog]
expect:
  ending: angel
  winners: [0]
  heroes: {0: {faith: 3, cards: []}}
