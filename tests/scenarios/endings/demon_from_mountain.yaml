title: A holder who leaves a mountain for the temple ends the game
rules:
  board:
    map: |2
        C . .
       W ^ ^ M
      . . T . .
       R . . .
        . . .
heroes:
  - {class: warrior, at: [0, -2]}
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: mage, at: [1, -2]}
  - {class: mage, at: [-1, -1]}
  - {class: mage, at: [-1, 0]}
sword: p1
play: [end]
expect:
  ending: demon
  winners: [1]
