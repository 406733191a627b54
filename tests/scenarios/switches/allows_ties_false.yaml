title: Without allows_ties, Growth needs a level above all others
rules: {cards: {growth: {allows_ties: false}}}
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: mage, dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card growth]
