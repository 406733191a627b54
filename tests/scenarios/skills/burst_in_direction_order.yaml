title: A Burst takes its tiles in direction order
# The kill to the east corrupts the mage, so Angel's Protection saves the hero to the west.
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-4, -2], hp: 3, cards: [angels_protection]}
  - {class: warrior, at: [-2, -2], hp: 3}
sword: [9, -9]
play: [burst]
expect:
  heroes: {1: {hp: 30, faith: 2}, 2: {hp: 0, at: null}}
