title: Monsters killed by one action are looted in the order they died
# The Grindylow, to the east, dies before the Harpy.
rules:
  board:
    map: |2
        C . .
       W . . M
      . . T . .
       R . . .
        1 . 2
heroes:
  - {class: mage, at: [-1, 2], dice: {int: [2, 1]}}
  - {class: warrior}
  - {class: warrior}
monsters: {harpy: {hp: 3}, grindylow: {hp: 3}}
sword: [2, -2]
play: [burst, pick square, pick circle]
expect:
  heroes: {0: {offerings: {circle: 1, triangle: 2, square: 1}, essence: 6}}
