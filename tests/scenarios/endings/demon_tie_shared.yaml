title: A tie without the player who ended the game is shared
movement: 3
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int, demon: 1}
  - {class: mage, demon: 2}
  - {class: rogue, demon: 3, faith: 1}
sword: p0
play: [step SE]
expect:
  winners: [1, 2]
