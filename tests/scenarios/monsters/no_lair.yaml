title: A monster with no lair takes no part, and fire burns without a Balrog
rules:
  board:
    map: |2
        C . .
       W . f M
      . . T . .
       R . . .
        . . 1
movement: 6
heroes:
  - {class: mage, at: [2, -1], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [2, -2]
play: [step W]
expect:
  heroes: {0: {hp: 10}}
  allows: [meteor harpy]
  forbids: [meteor balrog, go balrog, meteor lich]
