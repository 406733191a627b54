title: The holder cannot name a monster, or aim at one alone
heroes:
  - {class: mage, at: [5, 3], dice: {int: [2, 2]}, corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: p0
expect:
  allows: [meteor p1]
  forbids: [attack lich, arrow lich, meteor lich, meteor troll, burst]
