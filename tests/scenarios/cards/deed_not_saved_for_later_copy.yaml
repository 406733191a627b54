title: A spare deed does not serve a copy drawn afterwards
heroes:
  - {class: warrior, at: [0, 7], dice: {int: [2, 1]}, cards: [attack_balrog]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [attack_balrog]
play: [attack balrog, sword_wave SE, card attack_balrog]
expect:
  heroes: {0: {cards: [attack_balrog]}}
  forbids: [card attack_balrog]
