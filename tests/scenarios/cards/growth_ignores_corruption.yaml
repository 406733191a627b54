title: The corruption die does not count towards Growth
heroes:
  - {class: warrior, dice: {str: [2, 1]}, corruption: 6, corruption_on: str, cards: [growth]}
  - {class: mage, dice: {int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card growth]
