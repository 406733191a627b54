title: Go counts fire as 3 for a hero it does not hurt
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
  - {class: mage, at: [2, -1], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: p0
play: [go temple]
expect:
  heroes: {0: {at: [1, -1]}}
