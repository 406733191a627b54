title: A monster with no walkable neighbour attacks nobody, and only its killer gets loot
rules:
  board:
    map: |2
        C . .
       W . . M
      . . T . .
       R . ~ ~
        . ~ 1
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, dice: {int: [2, 2]}}
  - {class: warrior}
  - {class: rogue}
monsters: {harpy: {hp: 4}}
sword: [2, -2]
rolls: [1, 1, 1, 1, 1, 1]
play: [end, meteor harpy, pick circle]
expect:
  heroes: {0: {offerings: {circle: 1, triangle: 0, square: 0}, hp: 20}}
