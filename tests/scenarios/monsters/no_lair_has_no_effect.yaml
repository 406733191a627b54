title: A Lich with no lair neither revives nor wards off Meteors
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
movement: 1
heroes:
  - {class: mage, dice: {int: [2, 2]}}
  - {class: warrior}
  - {class: rogue}
sword: [2, -2]
rolls: [6, 6, 6, 6, 6, 6, 6, 6, 1, 1, 1, 1, 6, 6, 6, 6, 6, 6]
play: [end, end, end, end]
expect:
  round: 3
  allows: [meteor harpy]
  forbids: [meteor lich]
