title: Slay the Balrog needs a holy killer
heroes:
  - {class: mage, dice: {int: [2, 2]}, corruption: 1, corruption_on: int, cards: [slay_balrog]}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 4}}
sword: [9, -9]
play: [meteor balrog, pick circle, pick circle, pick circle, pick square]
expect:
  allows: [end]
  forbids: [card slay_balrog]
