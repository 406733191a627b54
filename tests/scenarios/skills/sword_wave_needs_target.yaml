title: Sword Wave needs a target within its reach
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [1, -2]}
  - {class: mage, at: [-3, 1]}
sword: [9, -9]
expect:
  allows: [sword_wave SE]
  forbids: [sword_wave E, sword_wave W]
