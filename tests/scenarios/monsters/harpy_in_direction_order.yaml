title: The Harpy pushes in direction order, until an ending interrupts it
rules:
  board:
    map: |2
        C . .
       W . . M
      . . T . .
       R . . .
        . . 1
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-1, 2]}
  - {class: warrior, at: [0, 1], corruption: 1, corruption_on: int}
  - {class: warrior, at: [1, 1]}
sword: p1
rolls: [1, 3, 3, 3, 3, 3]
play: [end]
expect:
  ending: demon
  heroes: {0: {at: [-1, 2], hp: 30}, 1: {at: [0, 0]}, 2: {at: [2, 0]}}
