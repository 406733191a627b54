title: A hero has only the skills of its class
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [6, 6]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [poison, stealth]
  forbids: [power_strike, iron_stance, throw p1, enhance, arrow p1, burst]
