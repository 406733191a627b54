title: With allows_ties, a higher level still bars Growth
rules: {cards: {growth: {allows_ties: true}}}
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card growth]
