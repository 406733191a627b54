title: Charge needs a target exactly 2 away
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-4, -2]}
  - {class: mage, at: [0, -2]}
sword: [9, -9]
expect:
  forbids: [charge E, charge NE, charge NW, charge W, charge SW, charge SE]
