title: Go counts fire as 3 while the Balrog is dead
rules:
  board:
    map: |2
        C . .
       W . f M
      . . T . .
       R . . .
        . . 7
movement: 3
heroes:
  - {class: mage, at: [2, -1]}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 0}}
sword: [2, -2]
play: [go temple]
expect:
  heroes: {0: {at: [1, -1]}}
