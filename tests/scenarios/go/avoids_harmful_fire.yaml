title: Go counts harmful fire as 10 more
rules:
  board:
    map: |2
        C . .
       W . f M
      . . T . .
       R . . .
        . . .
movement: 3
heroes:
  - {class: mage, at: [2, -1]}
  - {class: rogue}
  - {class: rogue}
sword: [2, -2]
play: [go temple]
expect:
  heroes: {0: {at: [1, 0], hp: 20}}
