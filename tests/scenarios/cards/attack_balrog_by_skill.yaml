title: A corrupt hero's skill on the Balrog serves Attack the Balrog
heroes:
  - {class: mage, dice: {int: [2, 2]}, corruption: 1, corruption_on: int, cards: [attack_balrog]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [meteor balrog]
expect:
  allows: [card attack_balrog]
