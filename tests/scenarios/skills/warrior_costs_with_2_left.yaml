title: With 2 INT a warrior can use all but Sword Wave
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-4, -2]}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
expect:
  allows: [charge E, power_strike, throw p1, iron_stance]
  forbids: [sword_wave E]
