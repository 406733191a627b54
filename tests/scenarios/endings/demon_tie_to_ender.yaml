title: A tie goes to the player who brought the ending about
turn: 1
movement: 3
heroes:
  - {class: warrior, demon: 2}
  - {class: warrior, at: [1, 0], corruption: 1, corruption_on: int, demon: 2}
  - {class: rogue}
sword: p1
play: [step W]
expect:
  ending: demon
  winners: [1]
