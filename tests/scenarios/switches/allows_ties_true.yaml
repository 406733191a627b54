title: With allows_ties, Growth needs only a level that nobody exceeds
rules: {cards: {growth: {allows_ties: true}}}
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: mage, dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [card growth]
