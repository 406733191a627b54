title: Go prefers the step with the least cost plus remaining way
rules:
  board:
    map: |2
        C . .
       W . s M
      . . T . .
       R . . .
        . . .
movement: 5
heroes:
  - {class: mage, at: [2, -1]}
  - {class: rogue}
  - {class: rogue}
sword: [2, -2]
play: [go temple]
expect:
  movement: 2
  heroes: {0: {at: [1, 0]}}
