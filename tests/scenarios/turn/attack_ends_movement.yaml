title: A basic attack ends movement
movement: 9
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  movement: 9
  forbids: [step W, go home]
