title: The highest score wins even if it is below 0
movement: 3
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int, faith: 3}
  - {class: mage, faith: 1}
  - {class: rogue, faith: 2}
sword: p0
play: [step SE]
expect:
  winners: [1]
