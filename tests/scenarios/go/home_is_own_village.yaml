title: Another class's village is not home
movement: 3
heroes:
  - {class: mage, at: [-1, 0]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [go home]
