title: A swap costs the step's movement
movement: 2
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: mage, at: [0, -8]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [step NW]
