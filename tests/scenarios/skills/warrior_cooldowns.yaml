title: No warrior's skill can be used while it cools down
heroes:
  - class: warrior
    at: [-3, -2]
    dice: {int: [6, 6]}
    cooldowns: {charge: 1, power_strike: 1, throw: 1, iron_stance: 1, sword_wave: 1}
  - {class: mage, at: [-4, -2]}
  - {class: mage, at: [-1, -2]}
sword: [9, -9]
expect:
  forbids: [charge E, power_strike, throw p1, iron_stance, sword_wave E]
