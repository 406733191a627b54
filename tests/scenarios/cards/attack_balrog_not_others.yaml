title: Hitting or killing another monster serves neither Balrog card
heroes:
  - {class: warrior, at: [6, -2], cards: [attack_balrog, slay_balrog]}
  - {class: rogue}
  - {class: rogue}
monsters: {harpy: {hp: 2}}
sword: [9, -9]
play: [attack harpy, pick circle]
expect:
  forbids: [card attack_balrog, card slay_balrog]
