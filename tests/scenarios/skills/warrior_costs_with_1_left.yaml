title: With 1 INT left a warrior can only Charge
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [-4, -2]}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
play: [power_strike]
expect:
  allows: [charge E]
  forbids: [throw p1, iron_stance, sword_wave E]
