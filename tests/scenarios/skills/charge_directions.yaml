title: Charge may enter any free tile that touches the target, and no other
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -1]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [charge E, charge SE]
  forbids: [charge NE, charge NW, charge W, charge SW]
