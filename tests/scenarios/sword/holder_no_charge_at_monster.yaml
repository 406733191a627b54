title: The holder cannot Charge or send a Sword Wave at a monster
heroes:
  - {class: warrior, at: [4, 3], dice: {int: [2, 1]}, corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: p0
expect:
  forbids: [charge E, sword_wave E]
