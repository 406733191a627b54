title: Backstab is illegal if the far side is occupied, a mountain or a lake
heroes:
  - {class: rogue, at: [5, 1]}
  - {class: mage, at: [4, 1]}
  - {class: mage, at: [6, 1]}
  - {class: mage, at: [5, 0]}
  - {class: mage, at: [5, -1]}
sword: [9, -9]
expect:
  forbids: [backstab W, backstab E, backstab NW]
