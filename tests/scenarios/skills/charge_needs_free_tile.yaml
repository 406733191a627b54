title: Charge cannot enter a mountain or an occupied tile, not even a landmark
heroes:
  - {class: warrior, at: [0, -2]}
  - {class: mage, at: [0, -4]}
  - {class: mage, at: [1, -2]}
  - {class: mage, at: [2, -2]}
sword: [9, -9]
expect:
  forbids: [charge NW, charge E]
