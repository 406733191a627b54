title: Attack the Balrog pays 2 faith and a card for a hit on the Balrog
heroes:
  - {class: warrior, at: [0, 7], cards: [attack_balrog]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [attack balrog, card attack_balrog]
expect:
  ending: null
  heroes: {0: {faith: 2, cards: [prayer]}}
