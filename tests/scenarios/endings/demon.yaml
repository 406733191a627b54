title: The holder entering the temple ends the game, and the highest demon points less faith wins
movement: 3
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int, demon: 3}
  - {class: mage, demon: 6, faith: 4}
  - {class: rogue, demon: 4}
sword: p0
play: [step SE]
expect:
  to_act: null
  ending: demon
  winners: [2]
